"""A whole game's review, as programs see it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from ..core.grid import Cell
from ..errors import TooComplexError
from ..formats.pictures import escape
from ..messages import in_english
from ..messages.patterns import percent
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

    def _repr_html_(self) -> str:
        """The count of each mark, every move that was not proven, and the verdict."""
        marks = Counter(move.mark for move in self.moves if move.mark != Mark.NONE)
        counts = ", ".join(f"{count} {mark}" for mark, count in marks.most_common())
        rows = [
            (number, move.action, move.cell, move.mark, percent(move.risk), move.technique or "")
            for number, move in enumerate(self.moves, 1)
            if move.mark not in (Mark.NONE, Mark.PROVEN)
        ]
        heads = _html_row("th", ("Move", "Action", "Cell", "Mark", "Risk", "Technique"))
        table = f"<table>{heads}{''.join(_html_row('td', row) for row in rows)}</table>"
        verdict = f"<p>{escape(self.verdict)}</p>" if self.verdict else ""
        return f"<p><b>Moves:</b> {counts or 'none judged'}</p>{table * bool(rows)}{verdict}"


def _html_row(tag: str, values: tuple[object, ...]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(value)}</{tag}>' for value in values)}</tr>"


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
