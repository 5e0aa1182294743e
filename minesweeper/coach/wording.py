"""Choose the sentences for a proof. "This" number is the one that its slide rings."""

from ..messages import Message, Words, say
from ..messages.patterns import Argument
from ..solver.proofs import Claim, Proof, Rule, Technique
from ..solver.survey import Known, Survey

# The sentences of these rules are about the first of their numbers, and may name "the other".
OF_ONE_NUMBER = frozenset(
    {
        Rule.SHARES_ALL,
        Rule.REST_SAFE,
        Rule.FALLS_SHORT,
        Rule.REST_MINES,
        Rule.GIVES_ALL,
        Rule.PAIR_SAFE,
        Rule.PAIR_MINES,
        Rule.LINE,
        Rule.ONE_END,
        Rule.OTHER_END,
        Rule.CLASH,
    }
)
# These read differently while something is only supposed.
_CONDITIONAL = (Rule.SATISFIED, Rule.NO_ROOM, Rule.PAIR_SAFE, Rule.PAIR_MINES)
_NAMED = ("1-1", "1-2", "1-2-1", "1-2-2-1")


def look(survey: Survey, proof: Proof) -> Message:
    """Where to look, without the answer."""
    clues = len(proof.cited)
    match proof.technique:
        case Technique.ONE_NUMBER:
            return say("hint.look.one-number", number=survey.number(proof.claims[-1].numbers[0]))
        case Technique.TWO_NUMBERS:
            return say("hint.look.two-numbers")
        case Technique.PATTERN:
            return say("hint.look.pattern", **_pattern(survey, proof))
        case Technique.CHAIN:
            return say("hint.look.chain")
        case Technique.MINE_COUNT:
            return say("hint.look.mine-count", clues=clues)
    return say("hint.look.cases", clues=clues)


def look_for_flag(proof: Proof) -> Message:
    by_count = proof.technique is Technique.MINE_COUNT
    return say("hint.look.flag-by-count" if by_count else "hint.look.flag")


def in_one_sentence(survey: Survey, proof: Proof) -> Message:
    """The answer of a one-number hint, together with its reason."""
    (claim,) = proof.claims
    facts = {**_facts(survey, claim), "others": claim.bound.cells.bit_count() - 1}
    return say("hint.mine-by-one" if proof.is_mine else "hint.safe-by-one", **facts)


def summary(survey: Survey, proof: Proof) -> Message:
    """The reason in a line, for where its steps are shown only on request."""
    if proof.technique is Technique.ONE_NUMBER and len(proof.claims) == 1:
        facts = _facts(survey, proof.claims[0])
        return say("reason.no-room" if proof.is_mine else "reason.satisfied", **facts)
    if pattern := _pattern(survey, proof):
        return say("reason.pattern", **pattern)
    return say(f"reason.by.{proof.technique}")


def way_on(survey: Survey, proof: Proof) -> Message:
    """The kind of argument that was there to find during a pause."""
    if pattern := _pattern(survey, proof):
        return say("pause.pattern", pattern=pattern["pattern"])
    return say(f"pause.by.{proof.technique}")


def steps(survey: Survey, proof: Proof) -> list[Words]:
    """The words of each claim."""
    words = [_step(survey, claim) for claim in proof.claims]
    if pattern := _pattern(survey, proof):
        if proof.technique is Technique.PATTERN:
            line = [claim.rule for claim in proof.claims].index(Rule.LINE)
            words[line] = (say("step.pattern-ahead", **pattern), *words[line])
        words[-1] += (say("step.pattern", **pattern),)
    if proof.technique is Technique.MINE_COUNT:
        # The mine counter counts every flag, but a proof counts only the flags that it can prove.
        counter = survey.mines_left(Known(mines=survey.flags))
        if counter != survey.mines_left(proof.claims[0].known):
            words[-1] += (say("step.counter-differs", counter=counter),)
    return words


def _step(survey: Survey, claim: Claim) -> Words:
    if claim.rule in (Rule.USED_UP, Rule.FILLED, Rule.OVERSPENT, Rule.LEFT_OVER):
        return _sum(survey, claim)
    facts = _facts(survey, claim)
    if claim.supposed and claim.rule in _CONDITIONAL:
        return (say(f"step.then.{claim.rule}", **facts),)
    return (say(f"step.{claim.rule}", **facts),)


def _facts(survey: Survey, claim: Claim) -> dict[str, Argument]:
    """All that the sentence of a claim may mention."""
    cells, least, most = claim.bound
    facts: dict[str, Argument] = {"cells": cells.bit_count(), "least": least, "most": most}
    facts |= {"clues": len(claim.numbers), "left": survey.mines_left(claim.known)}
    if claim.numbers:
        number = survey.number(claim.numbers[0])
        room, need = survey.wants(claim.numbers[0], claim.known)
        facts |= {"number": number, "need": need, "found": number - need, "room": room.bit_count()}
    if claim.groups:
        facts |= {"shared": claim.groups[-1].cells.bit_count(), "allowed": claim.groups[-1].most}
    return facts


def _sum(survey: Survey, claim: Claim) -> Words:
    """What the groups hold between them, and what that leaves for the other cells."""
    is_floor = claim.rule in (Rule.USED_UP, Rule.OVERSPENT)
    held = [group.least if is_floor else group.most for group in claim.groups]
    left, undecided = survey.mines_left(claim.known), survey.undecided(claim.known)
    others = undecided.bit_count() - sum(group.cells.bit_count() for group in claim.groups)
    if not held:
        return (say(f"step.ungrouped.{claim.rule}", left=max(left, 0), cells=others),)
    is_exact = all(group.least == group.most for group in claim.groups)
    total = say(
        "step.sum",
        groups=len(held),
        terms="\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, held)),
        sum=sum(held),
        bound="exact" if is_exact else "floor" if is_floor else "ceiling",
    )
    return total, say(f"step.{claim.rule}", left=left, rest=left - sum(held), cells=others)


def _pattern(survey: Survey, proof: Proof) -> dict[str, Argument]:
    """The name that the numbers make once their known mines are taken off, if they make one."""
    for claim in proof.claims:
        if claim.rule in (Rule.LINE, Rule.REST_SAFE, Rule.REST_MINES):
            numbers = sorted(claim.numbers)
            needs = [survey.wants(at, claim.known)[1] for at in numbers]
            name = "-".join(map(str, needs if claim.rule is Rule.LINE else sorted(needs)))
            reduced = needs != [survey.number(at) for at in numbers]
            if name in _NAMED:
                return {"pattern": name, "reduced": "yes" if reduced else "no"}
    return {}
