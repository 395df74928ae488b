"""Translating a German document into English."""

import re
from collections.abc import Sequence

from turnabout.data.records import Record, record_error, required
from turnabout.domains.base import Domain, Resources
from turnabout.domains.credit import bleu_verdict, check_reachable
from turnabout.domains.framing import GREETING, OFFER, plain_lines, sentences, unquoted
from turnabout.domains.verdict import Verdict

_ALONE = "Reply with the translation alone."
_WHOLE = r"(?:full|complete|whole|entire|combined|updated|revised|corrected|final|so far)"
_SAYS_WHOLE = re.compile(rf"\b{_WHOLE}\b", re.IGNORECASE)
_TITLE = rf"(?:(?:the|english|new|translated|{_WHOLE}) ){{0,4}}"
_LEAD_IN = re.compile(
    r"(?:[^:]{0,120}\b(?:here(?:['’]s| is| are)|below is|i(?:['’]ve| have|['’]ll| will))\b[^:]{0,80}"
    r"\b(?:translat\w+|english|document|text|version)\b[^:]{0,120}(?::|\.$)"
    rf"|{_TITLE}(?:translation|english|(?<= )(?:document|text|version))"
    r"(?: (?:of|so far|in|into|to|with|including|is|reads)\b[^:.]{0,80}| \([^:)]{1,60}\))?(?::|$)"
    r"|(?:sure|certainly|of course|okay)\b[^:]{0,60}\bhere\b[^:]{0,20}:) ?",
    re.IGNORECASE,
)
_PART_LABEL = re.compile(
    r"[\[(]?(?:new )?(?:part|chunk) \d+(?: of \d+)?(?: \(\w+\))?(?:[\])]:?|:|$) ?"
    r"|(?:original|german)(?: text| original| \(german\))?(?::|$) ?",
    re.IGNORECASE,
)
_NOTES = re.compile(
    r"[(\[]?(?:(?:a few |some )?(?:translat(?:ion|or['’]?s) )?notes?(?: on [^:]{1,40})?|explanation)(?::|$)",
    re.IGNORECASE,
)
_END_MARK = re.compile(r"[(\[]?end of (?:the )?(?:translation|(?:part|chunk) \d+)(?: so far)?\.?[)\]]?", re.I)
# Chat has these look-alikes in a German text, and their translation is no chat.
_GERMAN_OPENING = re.compile(
    r"übersetz|englisch|dank|natürlich|sicher|klar|entschuldig|\bhier (?:ist|sind)", re.IGNORECASE
)
_GERMAN_CLOSING = re.compile(r"\b(?:Sie|Ihnen|(?i:du|dir|ihr|euch|bitte|gerne?|ich|bescheid|danke?))\b|\?")
_GERMAN_NOTES = re.compile(r"^\W*(?:hinweis|anmerkung|achtung|erklärung|erläuterung|notiz)", re.I | re.M)
_GERMAN_PART = re.compile(r"\b(?:teil|abschnitt) \d", re.IGNORECASE)
_ABOUT_THE_TASK = re.compile(r"translat|\b(?:next|more|another) (?:parts?|chunks?)\b", re.IGNORECASE)


class Translation(Domain):
    fixed_wording = True

    def system_prompt(self, record: Record) -> str:
        return "You translate documents from German into English."

    def full_prompt(self, record: Record) -> str:
        return f"Translate this document into English. {_ALONE}\n\n{required(record, 'document_de')}"

    def concat_prompt(self, record: Record, shards: Sequence[Record]) -> str:
        # Each part keeps its own number, or a shuffled document could not be put back together.
        parts = [_part(record, record["shards"].index(shard)) for shard in shards]
        request = "Translate this document into English as one text, with its parts in their numbered order."
        return "\n\n".join([f"{request} {_ALONE}", *parts])

    def shard_message(self, record: Record, index: int) -> str:
        request = (
            "Here is more of the document. Translate all of it so far into English, as one text."
            if index
            else "I'll send a document in parts. Each time, translate all of it so far into English."
        )
        return f"{request} {_ALONE}\n\n{_part(record, index)}"

    def expected(self, record: Record) -> str:
        found = required(record, "document_en")
        if not isinstance(found, str) or not found.strip():
            raise record_error(record, "document_en", "must be the English translation, as text")
        return found.strip()

    def reference_reply(self, record: Record) -> str:
        return self.expected(record)

    def check_record(self, record: Record, resources: Resources) -> None:
        check_reachable(record, "document_en", self._references(record))

    def check_answer(self, record: Record, text: str, resources: Resources) -> Verdict:
        answer = read_translation(text, str(record.get("document_de") or ""))
        # A reply that is all chat still counts, or an earlier turn's translation would be scored for it.
        return bleu_verdict(answer or text.strip(), self._references(record))

    def _references(self, record: Record) -> list[str]:
        return ["\n".join(plain_lines(self.expected(record)))]  # Markup counts on neither side.


def _part(record: Record, index: int) -> str:
    return f"Part {index + 1}:\n{record['shards'][index]['shard']}"


def read_translation(text: str, source: str) -> str:
    """The translation that a reply ends on. The German `source` tells chat from text that looks like it."""
    german = plain_lines(source) or [""]
    lines = _last_version(plain_lines(text), german)
    notes = [i for i, line in enumerate(lines) if _NOTES.match(line)][len(_GERMAN_NOTES.findall(source)) :]
    lines = [line for line in lines[: next(filter(None, notes), None)] if not _END_MARK.fullmatch(line)]
    if not _GERMAN_PART.search(source):
        lines = [line[label.end() :] if (label := _PART_LABEL.match(line)) else line for line in lines]
    echoes = {line for line in german if len(line.split()) > 3}
    lines = [line for line in lines if line and line not in echoes]
    answer = "\n".join(_without_closing(lines, german))
    return answer if german[0].startswith(tuple('"„»“')) else unquoted(answer)


def _last_version(lines: list[str], german: list[str]) -> list[str]:
    """Without lead-ins. One that announces the whole document replaces what came before it."""
    if _GERMAN_OPENING.search(german[0]) and len(lines) <= len(german):
        return lines
    kept: list[str] = []
    earlier: list[str] = []
    has_look_alike = any("übersetz" in line.lower() or "englisch" in line.lower() for line in german)
    for index, line in enumerate(lines):
        if not kept and len(lines) - index != len(german) and GREETING.fullmatch(line):
            continue
        lead_in = _LEAD_IN.match(line)
        is_heading = lead_in and lead_in.end() == len(line) and not line.endswith(".") and not has_look_alike
        if lead_in and (not kept or is_heading):
            if kept and _SAYS_WHOLE.search(lead_in[0]):
                earlier, kept = kept, []
            line = line[lead_in.end() :]
        if line:
            kept.append(line)
    return kept or earlier


def _without_closing(lines: list[str], german: list[str]) -> list[str]:
    addresses_reader = bool(_GERMAN_CLOSING.search(german[-1]))
    lines = list(lines)
    while lines:
        said = sentences(lines[-1])
        start = next((i for i, sentence in enumerate(said) if OFFER.match(sentence)), None)
        if start is None:
            break
        is_extra = len(lines) > len(german) or _ABOUT_THE_TASK.search(" ".join(said[start:]))
        if addresses_reader and not is_extra:
            break
        if start and len(lines) <= len(german):
            return [*lines[:-1], " ".join(said[:start])]
        lines.pop()
    return lines
