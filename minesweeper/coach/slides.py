"""An explanation as slides: each has its words, and what to draw on the board beside them."""

from typing import NamedTuple

from ..core.grid import Index
from ..messages import Words
from ..solver.proofs import Bound, Claim, Proof, Rule, Supposed
from ..solver.survey import Known, Survey
from . import wording

_BREAKS = (Rule.TOO_MANY, Rule.TOO_FEW, Rule.CLASH)
_COUNT_BREAKS = (Rule.OVERSPENT, Rule.LEFT_OVER)
# These rules cite numbers, but their sentences mention none.
_CLOSINGS = (Rule.REFUTED, Rule.CASE_CLOSED)


class Slide(NamedTuple):
    words: Words
    bound: Bound  # what the words claim
    numbers: tuple[Index, ...] = ()  # that the claim rests on
    supposed: Supposed = ()
    leading: tuple[Index, ...] = ()  # the numbers that the words call "this"
    is_break: bool = False
    needs: tuple[tuple[Index, int], ...] = ()  # the mines that partly met numbers still need
    groups: tuple[Bound, ...] = ()
    certain: Known = Known()  # the cells proven so far, without the flagged mines
    imagined: Known = Known()  # what holds only if `supposed` does
    chances: tuple[tuple[Index, float], ...] = ()


def slides_of(survey: Survey, proof: Proof) -> list[Slide]:
    flagged = proof.claims[0].known.mines
    certain = Known()
    slides = []
    for claim, words in zip(proof.claims, wording.steps(survey, proof), strict=True):
        known = _after(claim)
        if not claim.supposed:
            certain = Known(known.safe, known.mines & ~flagged)
        imagined = Known(known.safe & ~certain.safe, known.mines & ~certain.mines & ~flagged)
        slides.append(
            Slide(
                words,
                claim.bound,
                claim.numbers,
                claim.supposed,
                _leading(claim),
                claim.rule in _BREAKS,
                _needs(survey, claim),
                tuple(group for group in claim.groups if group.cells),
                certain,
                imagined,
            )
        )
    return slides


def _after(claim: Claim) -> Known:
    """What is known once the claim is made."""
    if claim.rule not in _BREAKS and claim.rule not in _COUNT_BREAKS:
        for are_mines in (False, True):
            if claim.bound == Bound.settled(claim.bound.cells, are_mines):
                return claim.known.plus(claim.bound.cells, are_mines)
    return claim.known


def _leading(claim: Claim) -> tuple[Index, ...]:
    if claim.rule in _CLOSINGS:
        return ()
    return claim.numbers[:1] if claim.rule in wording.OF_ONE_NUMBER else claim.numbers


def _needs(survey: Survey, claim: Claim) -> tuple[tuple[Index, int], ...]:
    if claim.rule in (*_CLOSINGS, Rule.FORCED):
        return ()
    return needs_of(survey, claim.numbers, claim.known)


def needs_of(
    survey: Survey, numbers: tuple[Index, ...], known: Known
) -> tuple[tuple[Index, int], ...]:
    """What these numbers still need, for those that have some of their mines but not all."""
    needs = ((at, survey.wants(at, known)[1]) for at in numbers)
    return tuple((at, need) for at, need in needs if 0 < need < survey.number(at))
