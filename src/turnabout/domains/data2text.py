"""Describing the highlighted cells of a table in one sentence."""

import re
from collections.abc import Sequence

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import Domain, Resources
from turnabout.domains.credit import bleu_verdict, check_reachable
from turnabout.domains.framing import GREETING, OFFER, plain_lines, sentences, unquoted
from turnabout.domains.verdict import Verdict

_REQUEST = (
    "Describe the highlighted cells of the table in one sentence of at most 30 words. "
    "Reply with that sentence alone."
)
_NAME = r"(?:description|sentence|summary|version|answer|caption)"
_KIND = r"(?:updated|revised|final|new|corrected|refined|short|concise|brief|table|single|one[- ]sentence)"
_ANNOUNCEMENT = re.compile(
    rf"(?:[^:]{{0,200}}\b(?:here(?:['’]s| is)\b[^:]{{0,80}}\b{_NAME}\b[^:]{{0,120}}"
    rf"|i(?:['’]ve| have|['’]ll| will)? \w+ (?:\w+ )?(?:it|(?:the|my) {_NAME})\b[^:.]{{0,80}}"
    rf"|(?:the|my|an?) (?:{_KIND},? ){{0,3}}{_NAME} (?:is|would be|could be|becomes|reads)(?: now)?)"
    r"|(?:based on|given|using|focusing on|considering|with) (?:the|this|these|that|your) (?:\w+ ){0,2}"
    r"(?:cells|information|details|context|metadata|examples|table|highlights)\b[^:.]{0,40}"
    rf"|(?:{_KIND},? ){{0,3}}{_NAME}(?: \([^:)]{{1,40}}\))?|updated|revised|correction):(?!\d) ?",
    re.IGNORECASE,
)
_REMARK = re.compile(
    rf"\(?(?:(?:note|explanation|word count|changes(?: made)?):|i(?:['’]ve| have|['’]ll| will)? "
    rf"(?:now )?(?:updated?|revised?|kept|added|included|incorporated?|focused|need|can(?:not|['’]t))\b"
    rf"|(?:this|the|my) (?:{_KIND} )?(?:description|sentence) (?:\w+ )?(?:is|has|remains|stays|keeps|uses"
    rf"|focuses|reflects|includes|incorporates|captures|highlights)\b"
    rf"|here(?:['’]s| is) (?:the|an?|my|your) (?:{_KIND},? ){{0,3}}{_NAME}\b"
    r"|(?:i['’]m |i am )?sorry,|i(?:['’]m| am) (?:unable|not able)\b"
    r"|no changes? (?:is |are )?needed)",
    re.IGNORECASE,
)
_OPENER = re.compile(r"^(?:(?:Sure|Certainly|Of course|Okay|Alright|Got it), |1[.)] )")
_WORD_COUNT = re.compile(r" ?[(\[]\d+ words[)\]]\.?$")
_QUESTION = re.compile(
    r"(?:wh(?:at|ich|o|ere|en|y)|how|is|are|do|does|can|could|would|should)\b.*\?$", re.IGNORECASE
)


class Data2Text(Domain):
    fixed_wording = True

    def system_prompt(self, record: Record) -> str:
        return "You write short, factual descriptions of tables."

    def full_prompt(self, record: Record) -> str:
        parts = [f"Table:\n{required(record, 'table_highlighted_html')}"]
        if about := record.get("metadata"):
            parts.append("About the table:\n" + "\n".join(f"- {name}: {v}" for name, v in about.items()))
        if examples := record.get("fewshot_descriptions"):
            parts.append(f"Descriptions of other tables, to show the style:\n{examples.strip()}")
        return "\n\n".join([*parts, _REQUEST])

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        notes = [f"Note {number}:\n{shard['shard']}" for number, shard in enumerate(shards, 1)]
        return "\n\n".join(["These notes are all about one table.", *notes, _REQUEST])

    def expected(self, record: Record) -> str:
        return "\n".join(dict.fromkeys(_references(record)))

    def reference_reply(self, record: Record) -> str:
        return _references(record)[0]

    def check_record(self, record: Record, resources: Resources) -> None:
        check_reachable(record, "references[0]", _references(record))

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        return bleu_verdict(read_description(text), _references(record))


def _references(record: Record) -> list[str]:
    found = required(record, "references")
    if not (
        isinstance(found, list | tuple) and found and all(isinstance(r, str) and r.strip() for r in found)
    ):
        raise record_error(record, "references", "must be a list of sentences, none of them empty")
    return [reference.strip() for reference in found]


def read_description(text: str) -> str:
    """What the reply last announces as its description, or else all of it that is not chat."""
    kept: list[str] = []
    announced: list[str] = []
    in_remarks = False
    for line in plain_lines(text):
        if announcement := _ANNOUNCEMENT.match(line):
            line, in_remarks, announced = line[announcement.end() :], False, kept or announced
            kept = []
        elif line.endswith(":"):
            # After the description, a heading opens an explanation. Before it, it is a lead-in.
            in_remarks = bool(kept)
            continue
        if not in_remarks and (said := _without_chat(line)):
            kept.append(said)
    return " ".join(kept or announced)


def _without_chat(line: str) -> str:
    kept = [
        sentence
        for sentence in sentences(_WORD_COUNT.sub("", _OPENER.sub("", line)))
        if not GREETING.fullmatch(sentence)
        and not any(cue.match(sentence) for cue in (OFFER, _REMARK, _QUESTION))
    ]
    return unquoted(" ".join(kept))
