"""Choosing the number that a reply finally commits to, without sight of the reference.

Each sentence makes at most one claim. The reader holds one claim and lets each later one challenge it.
"""

from dataclasses import dataclass, replace
from fractions import Fraction

from turnabout.domains.math.claims import Claim, Sentence
from turnabout.domains.math.closing import FIRM, SCENARIO_HEADS, closing_sentences
from turnabout.domains.math.question import read_question
from turnabout.domains.math.wording import Cue

RECENCY = 2.5
"""How much weaker a later claim may be, and still win."""
DECISIVE = 5.0
"""A claim this strong stands even if the reply goes on to ask for more facts."""


def read_answer(text: str, question: str = "") -> Fraction | None:
    """The answer, or None if the reply asks a question, spreads its bets or gives no number."""
    asked = read_question(question)
    reading = _Reading()
    for sentence in closing_sentences(text.lower(), asked):
        reading.take(sentence)
    return reading.answer()


@dataclass(slots=True)
class _Reading:
    held: Claim | None = None
    held_branch: int = 0
    """The condition or scenario under which the held claim was made; 0 for none."""
    branch: int = 0
    branches: int = 0
    in_aside: bool = False
    in_scenario: bool = False
    in_candidates: bool = False
    just_declared: bool = False
    just_bare: bool = False
    """The last sentence was a number and nothing else."""
    wants_more: bool = False
    """The reply has asked for facts since the held claim, or says that it cannot answer."""
    asked: bool = False

    def take(self, sentence: Sentence) -> None:
        self._follow(sentence)
        if sentence.claim:
            self._challenge(sentence, sentence.claim)
        self.just_declared = bool(sentence.claim and sentence.claim.declared)
        self.just_bare = sentence.tokens == ["#"]
        self.wants_more |= Cue.LACKS_FACTS in sentence.cues
        self.asked |= sentence.asks

    def answer(self) -> Fraction | None:
        held = self.held
        if held is None or (self.wants_more and held.weight < DECISIVE):
            return None
        if held.unasked_rate and not held.declared and (self.asked or held.restated):
            return None
        doubtful = self.asked and (held.restated or held.weight < 0)
        return None if doubtful and held.weight < FIRM else held.value

    def _follow(self, sentence: Sentence) -> None:
        """Track what part of the reply this is, and weaken a claim that the sentence moves on from."""
        cues, tokens, held = sentence.cues, sentence.tokens, self.held
        declared = bool(sentence.claim and sentence.claim.declared)
        first = tokens[0] if tokens else ""
        goes_on = first in ("however", "but") and ("=" in tokens or "so" in tokens)
        corrects = (Cue.CORRECTS in cues or goes_on) and not sentence.supposed and not sentence.conditional
        if Cue.DIGRESSES in cues and not (declared or corrects):
            self.in_aside = bool(held and held.weight > 0 and not held.restated)
        elif corrects or declared or sentence.announces:
            self.in_aside = False

        heads = first in SCENARIO_HEADS and len(tokens) > 1 and tokens[1] in ("#", "a", "b", "c")
        if heads or (sentence.conditional and tokens[-1] == ":"):
            self.in_scenario = True
        elif (self.in_scenario or self.in_candidates) and _leaves_the_list(sentence):
            self.in_scenario = self.in_candidates = False
        if heads or sentence.conditional or self.in_candidates:
            self.branches += 1
            self.branch = self.branches
        elif not self.in_scenario:
            self.branch = 0
        self.in_candidates |= Cue.LISTS_CANDIDATES in cues and not sentence.claim

        if held is None:
            return
        if Cue.RETRACTS in cues and (sentence.claim or not sentence.mentions or _uses(sentence, held)):
            self.held = None
        elif corrects:
            self.held = replace(held, weight=min(held.weight, FIRM), declared=False)
        elif not (self.in_aside or sentence.supposed or held.declared) and _builds_on(sentence, held):
            self.held = replace(held, weight=min(held.weight, FIRM))

    def _challenge(self, sentence: Sentence, claim: Claim) -> None:
        held = self.held
        if held is None:
            self._hold(claim)
            return
        if claim.value == held.value:
            self.held = claim if claim.weight > held.weight else held
            self.held_branch = self.branch and self.held_branch
            self.wants_more &= claim.weight < FIRM
            return
        needed = 0.0 if Cue.SUPPOSES in sentence.cues else FIRM
        stands = held.weight >= needed or (self.in_aside and _uses(sentence, held))
        if (self.in_aside or sentence.supposed) and stands and not self.held_branch:
            return
        if self._rivals(sentence, claim, held):
            self._hold(Claim(None, min(max(claim.weight, held.weight), DECISIVE)))
        elif claim.declared or claim.weight + RECENCY >= held.weight:
            self._hold(claim)

    def _rivals(self, sentence: Sentence, claim: Claim, held: Claim) -> bool:
        """Whether the claim stands beside the held one, without replacing it."""
        if claim.restated or claim.weight < -1 or _uses(sentence, held):
            return False
        if self.just_bare and sentence.tokens == ["#"]:
            return True
        if self.branch and self.held_branch:
            return self.branch != self.held_branch or held.value is None
        if Cue.WAVERS in sentence.cues:
            return not held.restated and "=" not in sentence.tokens and claim.weight >= 0
        settles = Cue.CORRECTS in sentence.cues or Cue.CONCLUDES in sentence.cues
        return (
            claim.declared
            and held.declared
            and self.just_declared
            and not settles
            and len(sentence.mentions) == 1
        )

    def _hold(self, claim: Claim) -> None:
        self.held, self.held_branch = claim, self.branch
        self.wants_more &= claim.weight < FIRM and not self.branch


def _leaves_the_list(sentence: Sentence) -> bool:
    tokens = sentence.tokens
    return sentence.announces or "final" in tokens or "likely" in tokens or "go" in tokens[:3]


def _uses(sentence: Sentence, held: Claim) -> bool:
    return any(mention.value == held.value for mention in sentence.mentions)


def _builds_on(sentence: Sentence, held: Claim) -> bool:
    """Whether the held number goes into a further sum, which shows that it was a step on the way."""
    claim = sentence.claim
    onward = bool(claim and claim.weight > 0 and not claim.restated)
    return onward and any(mention.operand and mention.value == held.value for mention in sentence.mentions)
