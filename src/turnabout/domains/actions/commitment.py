"""Which of a reply's calls it finally commits to. The reference plays no part in this."""

import builtins
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from turnabout.domains import remarks
from turnabout.domains.actions import cues
from turnabout.domains.actions.finding import Found, find_calls
from turnabout.domains.actions.functions import Schema
from turnabout.domains.actions.literals import Call

_NEARBY = 400
"""How many characters beside a group of calls are read for cues."""
_MAX_CALLS = 200
"""Past this, an answer is too long to be mended call by call."""

_NOT_NOW = (cues.ASIDE, remarks.REJECTED, remarks.RECALLED)
_COMMENT = re.compile(r"(?<![^\s,\[])(?:#|//)[^\n]*+")
_MARKUP = re.compile(r"(?:```|~~~)[\w+-]*+|</?[\w|]++>|\[TOOL_CALLS\]|[`*]")
_STRUCK_OUT = re.compile(r"~~(?<!~~~)[^~\n]++~~(?!~)")
_ASSIGNMENT = re.compile(r"(?m)^[ \t]*+[\w, ]++=[ \t]*+(?=\[?\s*+\Z)")
_SEPARATOR = re.compile(r"""(?:[\s,;+•"'-]|\d++[.)]|and\b|then\b|await\b)*+""")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?=\s)|\n")


@dataclass
class _Group:
    """Calls with only separators between them, and the prose on each side."""

    calls: list[Call]
    before: str
    mention: bool
    after: str = ""

    @cached_property
    def listed(self) -> bool:
        return _COMMENT.sub("", self.before).rstrip(" \t\n\"'").endswith("[")

    @cached_property
    def lead(self) -> str:
        """The sentence that introduces the calls."""
        return _SENTENCE_END.split(self.before.rstrip(" \t\n[-•\"'"))[-1].strip(" \t#/>-•[](),;—")

    @property
    def in_passing(self) -> bool:
        """Whether the calls stand inside a sentence."""
        line = self.before.rpartition("\n")[2].rstrip()
        return not self.listed and bool(re.search(r"[^\W\d]", line)) and not line.endswith((":", "→", "->"))


def committed_calls(text: str, functions: Mapping[str, Schema]) -> list[Call]:
    """The reply's answer: no calls for a question, a spread of candidates, or calls taken back."""
    answer = _Answer()
    for group in _joined(_groups(_STRUCK_OUT.sub("", text), functions)):
        answer.hear(group)
    return answer.calls()


def _prose(text: str) -> str:
    return _ASSIGNMENT.sub("", _MARKUP.sub("", text))


def _groups(text: str, functions: Mapping[str, Schema]) -> list[_Group]:
    groups: list[_Group] = []
    end = 0
    for found in find_calls(text, functions):
        if found.mention and not _stands_apart(text, found):
            continue
        gap = _prose(text[end : found.start][-_NEARBY * 5 :])
        last = groups[-1] if groups else None
        if last and _SEPARATOR.fullmatch(_COMMENT.sub("", gap) if last.listed else gap):
            last.calls += found.calls
            last.mention &= found.mention
        else:
            if last:
                last.after = _prose(text[end : min(found.start, end + _NEARBY)])
            groups.append(_Group(found.calls, gap[-_NEARBY:], found.mention))
        end = found.end
    if groups:
        groups[-1].after = _prose(text[end : end + _NEARBY])
    return [group for group in groups if not group.mention]


def _stands_apart(text: str, found: Found) -> bool:
    """Whether it is an item of a list or starts a line, and is not the Python that handles a result."""
    before, name = text[max(0, found.start - _NEARBY) : found.start], found.calls[0].name
    if hasattr(builtins, name) or name.endswith((".append", ".extend", ".dumps")):
        return False
    return before.endswith("\n") or before.rstrip().endswith((",", "["))


def _joined(groups: list[_Group]) -> Iterator[_Group]:
    """Lists with no words between them are one answer, unless one restates the list before it."""
    last: _Group | None = None
    for group in groups:
        adjacent = _SEPARATOR.fullmatch(group.before.replace("[", "").replace("]", ""))
        if last and adjacent and not (len(group.calls) > 1 and _overlap(group.calls, last.calls)):
            last.calls += group.calls
            last.after = group.after
            continue
        if last:
            yield last
        last = group
    if last:
        yield last


def _key(call: Call) -> str:
    return f"{call.name}{sorted((name, repr(value).casefold()) for name, value in call.arguments.items())}"


def _overlap(calls: list[Call], earlier: list[Call]) -> int:
    """How many of the calls were made before."""
    made = set(map(_key, earlier)) if len(earlier) <= _MAX_CALLS else set()
    return sum(_key(call) in made for call in calls) if made else 0


@dataclass
class _Answer:
    """What a reader takes the answer to be, so far."""

    made: list[Call] = field(default_factory=list)
    drafts: list[Call] = field(default_factory=list)
    """Calls from before a partial correction. Each stands until a later call takes its place."""
    asides: list[list[Call]] = field(default_factory=list)
    """Examples and earlier versions, of which a lone one is the answer if nothing else is."""
    first: _Group | None = None
    hedged: bool = False

    def calls(self) -> list[Call]:
        if self.hedged:
            return []
        return self.drafts + self.made or (self.asides[0] if len(self.asides) == 1 else [])

    def hear(self, group: _Group) -> None:
        if cues.REFUSED.search(group.lead) or cues.ASKED.match(group.after):
            return
        if any(cue.search(group.lead) for cue in _NOT_NOW) and not cues.KEPT.search(group.lead):
            if not cues.TAKEN_BACK.match(group.after):
                self.asides.append(group.calls)
            return
        if self.first is None:
            self._restart(group)
        else:
            self._follow(group, self.first)
        self.hedged |= bool(cues.TAKEN_BACK.match(group.after))

    def _restart(self, group: _Group) -> None:
        self.made, self.drafts, self.first, self.hedged = list(group.calls), [], group, False

    def _follow(self, group: _Group, first: _Group) -> None:
        repeated = _overlap(group.calls, self.made)
        conditional = cues.CONDITION.search(group.lead)
        if conditional or cues.ALTERNATIVE.search(group.lead):
            # After a firm answer, "if you want ..." is an offer. After another "if", it is a rival.
            firm = not cues.CONDITION.search(first.lead) and not cues.ALTERNATIVE.search(first.lead)
            self.hedged |= not (conditional and firm) and repeated < len(group.calls)
        elif _offers_more(group, first):
            return
        elif group.listed and first.listed and remarks.CHOICE_LEFT.search(group.after):
            self.hedged = repeated < len(group.calls)
        elif cues.CORRECTION.search(group.before) or cues.REDONE.search(group.lead):
            self._correct(group, first)
        elif self.hedged:
            if cues.CHOICE.search(group.before):
                self._restart(group)
        elif len(group.calls) >= self._size and _restates(group, first, repeated):
            self._restart(group)
        elif _adds(group, first, repeated):
            self._add(group.calls)

    @property
    def _size(self) -> int:
        return len(self.drafts) + len(self.made)

    def _correct(self, group: _Group, first: _Group) -> None:
        whole = group.listed and len(first.calls) == self._size and not cues.ONE_CALL.search(group.before)
        if whole or len(group.calls) >= self._size or self._size > _MAX_CALLS:
            self._restart(group)
        else:
            self.drafts, self.made, self.hedged = self.drafts + self.made, [], False
            self._add(group.calls, correcting=True)

    def _add(self, calls: list[Call], *, correcting: bool = False) -> None:
        for call in calls:
            if self.drafts:
                nearest = max(reversed(self.drafts), key=lambda draft: _likeness(call, draft))
                if correcting or _likeness(call, nearest) > len(call.arguments) / 2:
                    self.drafts.remove(nearest)
            self.made.append(call)


def _offers_more(group: _Group, first: _Group) -> bool:
    """Whether the calls go beyond the answer, as opposed to being led in the way that the first were."""
    leads = [remarks.lead_in(first.before), remarks.lead_in(group.before)]
    if cues.OFFER.search(group.lead) or (group.listed and cues.OFFER.search(leads[1])):
        return not cues.OFFER.search(first.lead)
    return len(first.calls) > 1 and [bool(remarks.OFFERED.search(lead)) for lead in leads] == [False, True]


def _restates(group: _Group, first: _Group, repeated: int) -> bool:
    """Whether the calls give the whole answer again, with no word to say so."""
    if repeated and len(group.calls) > 1:
        return True
    further = cues.ANOTHER.search(group.lead) or cues.LABEL.match(group.lead)
    return group.listed and first.in_passing and not further


def _adds(group: _Group, first: _Group, repeated: int) -> bool:
    """Whether the calls are new work, and not talk about the answer."""
    another = bool(cues.ANOTHER.search(group.lead))
    as_prominent = first.in_passing or not group.in_passing
    if repeated == len(group.calls):
        return another and as_prominent and len(first.calls) == 1
    return another or as_prominent or bool(cues.LABEL.match(group.lead))


def _likeness(call: Call, other: Call) -> float:
    """Shared arguments, of which text counts for a little more, since it tends to name the call's subject."""
    if call.name != other.name:
        return -1
    shared = [value for name, value in call.arguments.items() if other.arguments.get(name) == value]
    return sum(1.1 if isinstance(value, str) else 1 for value in shared)
