"""Accuracy, the four drops, the depth curves and the share of new errors that hold inactive content."""

from collections import defaultdict
from collections.abc import Sequence

from turnabout.protocols.estimates import Row, Series, Share, by_source, drop, paired, score_of, within
from turnabout.protocols.intent_eval.script import CONDITIONS

INACTIVE = "inactive content"
ERROR_CLASSES = (INACTIVE, "no answer", "cut off", "other")
DROPS = {
    "disclosure": ("single_original", "original"),
    "dialogue_overhead": ("original", "neutral"),
    "rejection": ("original", "retained"),
    "revision": ("original", "revised"),
}
PATHS = (
    ("cumulative", "neutral"),
    ("cumulative", "retained"),
    ("sustained", "retained"),
    ("sustained", "revised"),
)


def measures(rows: Sequence[Row]) -> dict[str, Series]:
    """A name with a slash is a measure within one domain, such as `math/retained`."""
    overall = {
        **_by_condition([row for row in rows if "protocol" not in row]),
        **_by_depth([row for row in rows if "protocol" in row]),
    }
    accuracy = by_source(rows, score_of)
    domains = sorted({row["domain"] for row in rows})
    found = {
        "accuracy": accuracy,
        **overall,
        **{domain: within(accuracy, domain) for domain in domains},
        **{f"{d}/{name}": within(series, d) for d in domains for name, series in overall.items()},
    }
    return {name: series for name, series in found.items() if series}


def _by_condition(rows: Sequence[Row]) -> dict[str, Series]:
    of: dict[str, list[Row]] = {c: [row for row in rows if row["condition"] == c] for c in CONDITIONS}
    return {
        **{condition: by_source(of[condition], score_of) for condition in CONDITIONS},
        **{f"{name}_drop": drop(of[base], of[other]) for name, (base, other) in DROPS.items()},
        **{f"inactive_share_{c}": _inactive_share(of["original"], of[c]) for c in ("retained", "revised")},
    }


def _by_depth(rows: Sequence[Row]) -> dict[str, Series]:
    found: dict[str, Series] = {}
    for protocol, condition in PATHS:
        path = [r for r in rows if r["protocol"] == protocol and r["condition"] in (condition, "original")]
        depths = sorted({row["depth"] for row in path})
        at = {depth: [row for row in path if row["depth"] == depth] for depth in depths}
        name = f"{protocol}_{condition}"
        found |= {f"{name}_k{depth}": by_source(at[depth], score_of) for depth in depths}
        found |= {f"{name}_drop_k{depth}": drop(at.get(0, ()), at[depth]) for depth in depths if depth}
    return found


def _inactive_share(originals: Sequence[Row], rows: Sequence[Row]) -> Series:
    """Pooled over all new errors, as in the paper, and not weighted by domain."""
    errors: defaultdict[str, list[bool]] = defaultdict(list)
    for row, original in paired(rows, originals):
        if original["score"] == 1 and row["score"] < 1:
            errors[row["source"]].append(row["error"] == INACTIVE)
    return {source: Share("all", sum(found), len(found)) for source, found in errors.items()}
