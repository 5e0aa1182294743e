"""Why a game was lost."""

from typing import NamedTuple

from ..core.grid import Cell
from ..errors import TooComplexError
from ..messages import Message, Words, say
from ..messages.patterns import percent
from ..rules.course import Course
from ..solver.proofs import Technique
from ..solver.prover import Prover
from ..solver.survey import Survey
from . import wording
from .review import Judge, Mark


class Verdict(NamedTuple):
    words: Words
    cell: Cell | None = None  # the one that the words speak of
    clues: tuple[Cell, ...] = ()
    technique: Technique | None = None  # of the proof that was missed


def verdict_on_loss(course: Course) -> Verdict:
    try:
        return _verdict(course)
    except TooComplexError:
        return Verdict((say("verdict.too-complex"),))


def _verdict(course: Course) -> Verdict:
    step, before = len(course.moves) - 1, course.boards[-2]
    judge, survey = Judge(course), Survey(course.position_on(before))
    prover = Prover(survey)
    start = course.start_on(before)
    if start and not course.board.exploded & prover.proven.mines:
        certain = judge.judge(step).mark is Mark.MISTAKE
        claim = say("verdict.despite-start" if certain else "verdict.ignored-start")
        return Verdict((claim,), start)
    if proof := judge.missed_proof(step, prover):
        claim = say("verdict.mistake" if proof.is_mine else "verdict.needless")
        cell, *clues = map(survey.grid.cell_at, [proof.cell, *proof.cited])
        words = (claim, *wording.reason(survey, proof))
        return Verdict(words, cell, tuple(clues), proof.technique)
    mark, risk = judge.judge(step)
    if mark is Mark.MISTAKE:
        return Verdict((say("verdict.wrong-flag"),))
    if mark is Mark.UNJUDGED or prover.odds is None:
        raise TooComplexError
    safest = min(map(prover.odds.chance, survey.grid.indexes(survey.covered)))
    return Verdict((_beside_the_safest(risk, safest),), technique=Technique.GUESS)


def _beside_the_safest(risk: float, safest: float) -> Message:
    if risk <= safest:
        return say("verdict.safest", risk=risk)
    if percent(risk) == percent(safest):
        return say("verdict.nearly-safest", risk=risk)
    return say("verdict.not-safest", risk=risk, safest=safest)
