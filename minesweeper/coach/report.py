"""A whole game's review, as programs see it."""

from contextlib import suppress
from dataclasses import dataclass

from ..core.grid import Cell
from ..errors import TooComplexError
from ..messages import in_english
from ..rules.game_state import GameState, Status
from ..solver.proofs import Technique
from .review import Judge, Mark
from .techniques import technique_needed
from .verdict import Hindsight, verdict_on_loss


@dataclass(frozen=True)
class JudgedMove:
    """`risk` is the chance that it was wrong. `technique` proved it, or is what it overlooked."""

    at_ms: int
    action: str
    cell: Cell | None
    mark: str
    risk: float
    technique: str | None


@dataclass(frozen=True)
class Review:
    moves: tuple[JudgedMove, ...]
    verdict: str | None  # on a lost game


def review_of(state: GameState) -> Review:
    judge = Judge(state)
    moves = []
    for step, (at_ms, action, cell) in enumerate(state.moves):
        mark, risk = judge.judge(step)
        technique = _technique(state, step, mark, judge)
        moves.append(
            JudgedMove(at_ms, action.value, cell, mark.value, risk, technique and technique.value)
        )
    is_lost = state.status is Status.LOST
    return Review(tuple(moves), in_english(*verdict_on_loss(state).words) if is_lost else None)


def _technique(state: GameState, step: int, mark: Mark, judge: Judge) -> Technique | None:
    if mark is Mark.FORCED:
        return Technique.GUESS
    with suppress(TooComplexError):
        if mark is Mark.PROVEN:
            return technique_needed(state, step, judge)
        if mark in (Mark.MISTAKE, Mark.NEEDLESS):
            proof = Hindsight(state, step).missed_proof()
            return proof.technique if proof else None
    return None
