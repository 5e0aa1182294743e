"""Judge the moves of a finished game, each on no more than the player could see at the time."""

from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Bits, Cell
from ..errors import TooComplexError
from ..rules.board import Board
from ..rules.course import Course, targets_of
from ..rules.record import Action
from ..solver import analyse, risk
from .wording import percent

# A slice analyses about this many cells, and so holds up the next game for some milliseconds.
_CELLS_PER_SLICE = 3_000
_MOVES_PER_SLICE = 500


class Mark(StrEnum):
    PROVEN = "proven"
    NEEDLESS = "needless"
    FORCED = "forced"
    MISTAKE = "mistake"
    UNJUDGED = "unjudged"  # the position was too complex
    NONE = "none"  # nothing was at stake: an idle click, a lifted flag, help


class Judgement(NamedTuple):
    mark: Mark
    risk: float = 0.0  # the chance that the move was wrong


class Luck(NamedTuple):
    """The reveals that were left to chance. Flags cannot lose a game, so they are not here."""

    guesses: int = 0
    needless: int = 0
    unjudged: int = 0
    survival: float = 1.0

    def after(self, judgement: Judgement) -> "Luck":
        if judgement.mark is Mark.UNJUDGED:
            return self._replace(unjudged=self.unjudged + 1)
        if judgement.mark not in (Mark.NEEDLESS, Mark.FORCED):
            return self
        needless = self.needless + (judgement.mark is Mark.NEEDLESS)
        return Luck(self.guesses + 1, needless, self.unjudged, self.survival * (1 - judgement.risk))

    def __str__(self) -> str:
        gaps = f", leaving out {self.unjudged} too complex to judge" if self.unjudged else ""
        if not self.guesses:
            return f"Not one guess{gaps}, so luck played no part"
        chance = percent(self.survival)
        if self.guesses == 1:
            kind = "needless" if self.needless else "forced"
            return f"One {kind} guess{gaps}; the chance to survive it was {chance}"
        guesses = f"{self.guesses} guesses ({self.needless or 'none'} needless)"
        return f"{guesses}{gaps}; the chance to survive them all was {chance}"


class Judge:
    """Judges moves in order. What it has proved holds until an undo, which saves most work."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self.analyses = 0
        self._revealed: Bits = 0
        self._safe: Bits = 0
        self._mines: Bits = 0

    def judge(self, step: int) -> Judgement:
        move, board = self._course.moves[step], self._course.boards[step]
        flagging = move.action is Action.FLAG
        if flagging and move.cell:
            cells = board.grid.bit(*move.cell) & board.closed
        else:
            cells = targets_of(move, board)
        if not cells or (flagging and not board.revealed):
            return Judgement(Mark.NONE)
        start = start_cell(self._course, board)
        if start and start == move.cell:
            return Judgement(Mark.PROVEN)
        proven = self._mines if flagging else self._safe
        if not cells & ~proven and not self._revealed & ~board.revealed:
            return Judgement(Mark.PROVEN)
        try:
            chance_of_mine = self._chance_of_mine(board, cells)
        except TooComplexError:
            return Judgement(Mark.UNJUDGED)
        wrong = 1 - chance_of_mine if flagging else chance_of_mine
        if chance_of_mine in (0, 1):
            return Judgement(Mark.MISTAKE if wrong else Mark.PROVEN, wrong)
        return Judgement(Mark.NEEDLESS if self._safe or start else Mark.FORCED, wrong)

    def _chance_of_mine(self, board: Board, cells: Bits) -> float:
        self.analyses += 1
        position = self._course.position_on(board)
        analysis = analyse(position)
        self._revealed = board.revealed
        self._safe, self._mines = board.grid.bits(analysis.safe), board.grid.bits(analysis.mines)
        doubtful = list(board.grid.cells(cells & ~self._safe))
        if len(doubtful) > 1:
            return risk(position, doubtful)
        return analysis.probability(*doubtful[0]) if doubtful else 0.0


def start_cell(course: Course, board: Board) -> Cell | None:
    """The cell that the player was promised is safe, while nothing is revealed yet."""
    layout = course.setup.layout
    return layout.start if layout and not board.revealed else None


def judge_slice(course: Course, first: int, luck: Luck) -> tuple[list[Judgement], Luck]:
    """Judge some moves from number `first` on, at least one if any is left."""
    judge = Judge(course)
    grid = course.board.grid
    judgements = []
    for step in range(first, min(first + _MOVES_PER_SLICE, len(course.moves))):
        judgements.append(judge.judge(step))
        if course.moves[step].action is not Action.FLAG:
            luck = luck.after(judgements[-1])
        # The move after an analysis usually rests on it, so the slice ends only at the next one.
        if judge.analyses > max(1, _CELLS_PER_SLICE // (grid.width * grid.height)):
            break
    return judgements, luck
