"""Intent-Eval's tables."""

from turnabout.protocols.intent_eval.script import MAX_DEPTH
from turnabout.report.layouts.base import BY_DOMAIN, Chapter, Layout, grid

_CONDITIONS = {
    name: name
    for name in (
        *("single_original", "single_direct", "single_retained", "single_revised"),
        *("original", "neutral", "retained", "revised"),
    )
}
_DROPS = {
    "Disclosure over turns": "disclosure_drop",
    "Neutral extra turns": "dialogue_overhead_drop",
    "Rejected change": "rejection_drop",
    "Accepted change": "revision_drop",
}
_PATHS = {
    "k neutral blocks": "cumulative_neutral",
    "k rejected changes": "cumulative_retained",
    "Rejected, then k blocks": "sustained_retained",
    "Accepted, then k blocks": "sustained_revised",
}
CHAPTER = Chapter(
    "Intent-Eval",
    [
        Layout(
            "conditions",
            "Accuracy by condition and domain",
            "Percent right. The single_ conditions state everything in one message. The user rejects a "
            "proposed change in retained, and accepts it in revised. All weighs the domains equally.",
            grid(_CONDITIONS, BY_DOMAIN),
            "dots",
            "Accuracy, %",
        ),
        Layout(
            "drops",
            "The four drops",
            "Points lost, paired by source: single_original minus original, then original minus neutral, "
            "retained and revised.",
            grid(_DROPS, BY_DOMAIN),
            "dots",
            "Points lost",
        ),
        Layout(
            "inactive",
            "New errors that use inactive content",
            "Percent of the wrong answers whose original was right.",
            grid(
                {"The rejected proposal": "retained", "The replaced requirement": "revised"},
                {"All": "inactive_share_{}"},
            ),
        ),
        Layout(
            "depth",
            "Accuracy in longer conversations",
            "Percent right. A block is two user messages.",
            grid(_PATHS, {f"k = {k}": f"{{}}_k{k}" for k in range(MAX_DEPTH + 1)}),
            "curves",
            "Accuracy, %",
        ),
        Layout(
            "depth_drops",
            "Points lost with depth",
            f"Against k = 0, paired by source. The paper's figures are for k = {MAX_DEPTH}.",
            grid(_PATHS, {f"k = {k}": f"{{}}_drop_k{k}" for k in range(1, MAX_DEPTH + 1)}),
        ),
    ],
    {
        "accuracy": "Accuracy",
        **{
            name: f"Accuracy in {name}"
            for name in ("single_original", "original", "neutral", "retained", "revised")
        },
        **{name: f"Drop: {label.lower()}" for label, name in _DROPS.items()},
        "inactive_share_retained": "Errors that use the rejected proposal",
        **{
            f"{path}_drop_k{MAX_DEPTH}": f"Drop at k = {MAX_DEPTH}: {label.lower()}"
            for label, path in _PATHS.items()
        },
    },
)
