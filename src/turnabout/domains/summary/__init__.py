"""Summarising what a set of documents says on a query, with citations."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import Cover, JudgedDomain, Resources
from turnabout.domains.credit import graded
from turnabout.domains.summary.points import WORD_LIMIT, read_points
from turnabout.domains.verdict import Verdict


class Summary(JudgedDomain):
    fixed_wording = True

    def system_prompt(self, record: Record) -> str:
        return "You summarise collections of documents, and cite the documents behind each point."

    def full_prompt(self, record: Record) -> str:
        return _prompt(record, _texts(record))

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        return _prompt(record, [number for shard in shards for number in shard["doc_idxs"]])

    def shard_message(self, record: Record, index: int) -> str:
        numbers = record["shards"][index]["doc_idxs"]
        if not index:
            return _prompt(record, numbers)
        return (
            f"I have found more documents.\n\n{_documents(record, numbers)}\n\n"
            "Rewrite the whole summary so that it draws on all the documents so far, under the same rules."
        )

    def expected(self, record: Record) -> str:
        return "\n".join(f"- {text} {sorted(sources)}" for text, sources, _ in _insights(record))

    def reference_reply(self, record: Record) -> str:
        return self.expected(record)

    def check_record(self, record: Record, resources: Resources) -> None:
        numbers = Counter(document["document_index"] for document in required(record, "documents"))
        if repeated := [number for number, count in numbers.items() if count > 1]:
            raise record_error(record, "documents", f"has the index {repeated[0]} twice; give each its own")
        shown = {number for shard in required(record, "shards") for number in shard["doc_idxs"]}
        if unknown := shown - numbers.keys():
            raise record_error(
                record, "shards", f"names {min(unknown)}, which is no `document_index`; mend it"
            )
        if unseen := numbers.keys() - shown:
            raise record_error(record, "shards", f"never shows document {min(unseen)}; add it to `doc_idxs`")
        _insights(record)

    def insights(self, record: Record) -> list[str]:
        return [text for text, _, _ in _insights(record)]

    def points(self, text: str) -> list[str]:
        return [point.text for point in read_points(text)]

    def score_covers(self, record: Record, text: str, covers: Sequence[Cover]) -> Verdict:
        points = read_points(text)
        joint, against_all, notes = [], [], []
        for (_, sources, listed), cover in zip(_insights(record), covers, strict=True):
            cited = frozenset[int]() if cover.point is None else points[cover.point].cited
            joint.append(cover.share * _f1(cited, sources))
            against_all.append(cover.share * _f1(cited, listed))
            notes.append(f"{cover.share:g} x {_f1(cited, sources):.2f}")
        detail = f"coverage x citation F1 by insight: {', '.join(notes)}"
        if against_all != joint:
            detail += f"; {fmean(against_all):.3f} if sources that were never shown count as missed"
        answer = "\n".join(f"{point.text} {sorted(point.cited)}" for point in points)
        return graded(fmean(joint), answer, detail)


def _texts(record: Record) -> dict[int, str]:
    return {d["document_index"]: d["document_text"] for d in required(record, "documents")}


def _documents(record: Record, numbers: Iterable[int]) -> str:
    texts = _texts(record)
    return "\n\n".join(f"Document [{number}]:\n{texts[number].strip()}" for number in numbers)


def _prompt(record: Record, numbers: Iterable[int]) -> str:
    return (
        f"These documents share a topic: {record['topic']}\n\n{_documents(record, numbers)}\n\n"
        f"Summarise what the documents say on this query: {record['query']}\n\n"
        f"Write {len(_insights(record))} bullet points, one a line, in at most {WORD_LIMIT} words in all. "
        "Give each bullet one specific finding, with its details. End it with the numbers of all the "
        "documents that support it, in square brackets and separated by commas. Reply with the bullets alone."
    )


def _insights(record: Record) -> list[tuple[str, set[int], set[int]]]:
    """Each insight that the documents hold: its text, its sources among them, and all its listed sources.

    The public records list sources from a larger collection, which no reply could cite.
    """
    shown, found = _texts(record).keys(), []
    for insight in required(record, "insights"):
        listed = required(record, "insightid2ref_citations").get(insight["insight_id"])
        if listed is None:
            problem = f"lacks the insight {insight['insight_id']!r}; list the documents that hold it"
            raise record_error(record, "insightid2ref_citations", problem)
        if sources := shown & listed:
            found.append((" ".join(insight["insight"].split()), sources, set(listed)))
    if not found:
        problem = "names none of the record's documents; list them by `document_index`"
        raise record_error(record, "insightid2ref_citations", problem)
    return found


def _f1(cited: frozenset[int], sources: Collection[int]) -> float:
    return 2 * len(cited.intersection(sources)) / (len(cited) + len(sources))
