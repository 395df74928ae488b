"""The report as one HTML page, which needs no network and runs no script."""

from base64 import b64encode
from collections.abc import Sequence
from importlib.metadata import version

from jinja2 import Environment, PackageLoader, StrictUndefined

from turnabout.report import wording
from turnabout.report.building import Report
from turnabout.report.evidence import evidence_of
from turnabout.report.gaps import shown_counts
from turnabout.report.pictures import draw, opening_tables
from turnabout.report.published import SOURCES
from turnabout.report.runs import Run, setting_text
from turnabout.report.tables import Table

EXAMPLES = 8


def to_html(report: Report, examples: int = EXAMPLES) -> str:
    """`examples` is how many pairs of conversations stand behind each drop, at most."""
    found = [evidence for run in report.runs for evidence in evidence_of(run, examples)]
    evidence = {f"evidence-{number}": one for number, one in enumerate(found, 1)}
    anchors: dict[tuple[Run, str], str] = {}
    for anchor, one in evidence.items():
        anchors[one.run, one.measure] = anchor
        for number, pair in enumerate(one.pairs, 1):
            anchors.setdefault(
                (one.run, f"{pair.other.entry.row['domain']}/{one.measure}"), f"{anchor}-{number}"
            )

    def picture(tables: Sequence[Table]) -> str:
        return f"data:image/svg+xml;base64,{b64encode(draw(report, tables, 'svg')).decode()}"

    environment = Environment(
        loader=PackageLoader("turnabout.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["count"] = lambda count: "not logged" if count is None else f"{count:,}"
    return environment.get_template("page.html").render(
        report=report,
        opening=opening_tables(report),
        evidence=evidence,
        anchors=anchors,
        picture=picture,
        shown_counts=shown_counts,
        setting_text=setting_text,
        wording=wording,
        sources=SOURCES,
        version=version("turnabout"),
    )
