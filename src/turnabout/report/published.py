"""The papers' own figures, by measure. They come from other data and other models."""

from dataclasses import dataclass

from turnabout.report.scales import scale_of

_PERCENTAGES: dict[str, dict[str, float | tuple[float, float]]] = {
    "intent_eval": {
        "single_original": 91.73,
        "single_direct": 90.85,
        "single_retained": 84.21,
        "single_revised": 85.11,
        "original": 55.43,
        "neutral": 51.00,
        "retained": 47.37,
        "revised": 49.88,
        "disclosure_drop": 36.30,
        "dialogue_overhead_drop": 4.43,
        "rejection_drop": 8.06,
        "revision_drop": 5.55,
        "cumulative_neutral_drop_k4": 8.13,
        "cumulative_retained_drop_k4": 20.77,
        "sustained_retained_drop_k4": 2.72,
        "sustained_revised_drop_k4": 3.50,
        "inactive_share_retained": 59.63,
        "inactive_share_revised": 30.97,
    },
    "lost_in_conversation": {
        # Table 1, averaged over the models within each task and then over the tasks.
        "full": 65.7,
        "concat": 63.2,
        "sharded": 39.3,
        "concat_drop": 2.5,
        "sharded_drop": 26.4,
        "concat_to_full": 95.8,
        "sharded_to_full": 61.0,
        # Its opening figure: aptitude falls by 15% and unreliability rises by 112%.
        "sharded_aptitude_to_full": 85.0,
        "sharded_unreliability_to_full": 212.0,
    },
    "carryon": {"turn_one": (10.5, 37.6), "upfront": (25.1, 72.1)},
}
SOURCES = {
    "intent_eval": "Chen et al., arXiv 2610.06496: the mean of 8 models on the authors' own changes. "
    "Ours are a reconstruction.",
    "lost_in_conversation": "Laban et al., arXiv 2505.06120: the mean of 15 models on six tasks, with "
    "the authors' own prompts and scorers.",
    "carryon": "Zheng et al., arXiv 2604.27093: the range over 14 models on the authors' own queries. "
    "Our scenarios are a reconstruction.",
}


@dataclass(frozen=True)
class Published:
    value: float
    up_to: float | None
    """The top of a range over models, of which `value` is the bottom."""
    text: str


def published(benchmark: str, measure: str) -> Published | None:
    figure = _PERCENTAGES[benchmark].get(measure)
    if figure is None:
        return None
    ends = [round(end / 100, 6) for end in (figure if isinstance(figure, tuple) else [figure])]
    return Published(ends[0], ends[1] if ends[1:] else None, " to ".join(map(scale_of(measure).show, ends)))
