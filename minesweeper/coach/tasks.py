"""A position with a goal, as lessons and puzzles set it, and the judgement of each move on it."""

from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Bits, Index
from ..core.position import COVERED, FLAG, Position
from ..errors import ImpossibleError, TooComplexError
from ..messages import Words, say
from ..rules.board import Board
from ..rules.record import Action
from ..solver.analysis import ODDS_STEPS, Odds, count_layouts
from ..solver.budget import Budget
from ..solver.guess import best_guess
from ..solver.proofs import Bound
from ..solver.prover import Prover
from ..solver.survey import Known, Survey
from . import wording
from .diagrams import board_in, diagram_of, position_on
from .hints import Advice, advise, from_guess, from_proof
from .slides import Slide

_SMALL_BOARD_CELLS = 121
_WITNESS_REACH = 3  # in cells, on a board that is too large to draw all of a layout on


class Goal(StrEnum):
    CERTAIN = "certain"  # any safe cell or any mine
    SAFE = "safe"
    MINE = "mine"
    CHORD = "chord"
    CLEAR = "clear"
    GUESS = "guess"


class Task(NamedTuple):
    goal: Goal
    diagram: str
    mines: int | None = None  # if their places are not known, and so are not in the diagram


def position_of(task: Task) -> Position:
    if task.mines is None:
        return position_on(board_in(task.diagram))
    return Position.from_rows(task.diagram.split(), task.mines)


def task_for(position: Position) -> Task | None:
    """Anyone's position as a task, with only its proven flags. None if it has no answer."""
    survey = Survey(position)
    try:
        safe, mines = Odds(survey).proven
    except (ImpossibleError, TooComplexError):
        return None
    if survey.covered == mines:
        return None
    layers = (survey.revealed, "\n".join(position.rows)), (survey.flags & mines, FLAG)
    goal = Goal.CERTAIN if safe | mines & ~survey.flags else Goal.GUESS
    return Task(goal, " ".join(survey.grid.draw(COVERED, *layers)), position.mines)


class Outcome(StrEnum):
    OPEN = "open"  # nothing has happened, or the move was right but not the goal
    SOLVED = "solved"
    WRONG = "wrong"


class Reply(NamedTuple):
    """A wrong move leaves `task` unchanged. `why` is drawn on the board before the move."""

    outcome: Outcome
    task: Task
    words: Words = ()
    why: Advice | None = None


class Examiner:
    """Judges by what the position proves, and never by where the mines happen to be."""

    def __init__(self, task: Task) -> None:
        self.position = position_of(task)
        self.survey = survey = Survey(self.position)
        is_given = task.mines is not None
        seen = Board(survey.grid, None, survey.revealed, survey.flags)
        self.board = seen if is_given else board_in(task.diagram)
        self._task = task
        self._prover = Prover(self.survey)
        self.proven = self._prover.proven

    def advice(self) -> Advice:
        """A way to the goal."""
        if self._task.goal is Goal.GUESS and self.board.field:
            chances = self._chances()
            cell = min(chances, key=chances.__getitem__)
            words = (say("learn.chances", chance=chances[cell]),)
            slide = Slide(words, Bound.unknown(cell), chances=tuple(chances.items()))
            return self._one_slide(words, cell, slide)
        safe, mines = self.proven
        wanted = {Goal.SAFE: safe, Goal.CHORD: safe, Goal.MINE: mines & self.board.closed}
        if cells := wanted.get(self._task.goal):
            return from_proof(self.survey, self._prover.explain(cells))
        return advise(self.survey)

    def judge(self, action: Action, cell: Index) -> Reply:
        board, goal, bit = self.board, self._task.goal, 1 << cell
        # In a puzzle, a press on each number in turn would find an answer at no risk.
        clears = action is Action.CHORD and goal is not Goal.CERTAIN
        cells = board.chord_targets(bit) if clears else bit & board.closed
        if not cells:
            return Reply(Outcome.OPEN, self._task, self._why_idle(action, bit))
        flagging = action is Action.FLAG
        safe, mines = self.proven
        if doubtful := cells & ~(mines if flagging else safe):
            return self._unproven(doubtful.bit_length() - 1, flagging)
        if board.field is None:  # nobody knows the number that a reveal would show
            return self._right(self._task, action, cells)
        after = board.toggle_flag(bit) if flagging else board.reveal(cells)
        task = Task(goal, diagram_of(after))
        if goal is Goal.CHORD and action is Action.CHORD:
            return Reply(Outcome.SOLVED, task, (say("learn.chorded", cells=cells.bit_count()),))
        if goal in (Goal.CERTAIN, Goal.MINE if flagging else Goal.SAFE):
            return self._right(task, action, cells)
        return self._on_the_way(task, after, action)

    def judge_tap_in_flag_mode(self, cell: Index) -> Reply:
        """Where the task asks for a reveal, the button may have been left on."""
        goal = self._task.goal
        if goal in (Goal.SAFE, Goal.GUESS) and not self.proven.mines >> cell & 1:
            return self.judge(Action.REVEAL, cell)
        if goal is Goal.CLEAR and self.proven.safe >> cell & 1:
            return Reply(Outcome.OPEN, self._task, (say("learn.flag-mode-on"),))
        return self.judge(Action.FLAG, cell)

    def _right(self, task: Task, action: Action, cells: Bits) -> Reply:
        proof = self._prover.explain(cells)
        words = say("learn.right", action=action), wording.summary(self.survey, proof)
        return Reply(Outcome.SOLVED, task, words, from_proof(self.survey, proof))

    def _on_the_way(self, task: Task, after: Board, action: Action) -> Reply:
        """A right move that is not the goal is played, unless it would spoil the task."""
        if task.goal is Goal.CHORD and action is Action.REVEAL:
            return Reply(Outcome.OPEN, self._task, (say("learn.press-the-number"),))
        if after.cleared and task.goal is Goal.MINE:
            return Reply(Outcome.OPEN, self._task, (say("learn.on-the-way", action=action),))
        if after.cleared:
            return Reply(Outcome.SOLVED, task, (say("learn.cleared"),))
        return Reply(Outcome.OPEN, task, (say("learn.on-the-way", action=action),))

    def _why_idle(self, action: Action, cell: Bits) -> Words:
        if cell & self.board.flagged:
            return (say("learn.flagged-already"),)
        is_early = self._task.goal is Goal.CHORD and action is Action.CHORD
        if is_early and self.board.grid.spread(cell) & self.board.closed:
            return (say("learn.too-few-flags"),)
        return (say("learn.nothing-left" if is_early else "learn.open-already"),)

    def _unproven(self, cell: Index, flagging: bool) -> Reply:
        survey, (safe, mines) = self.survey, self.proven
        if (safe | mines) >> cell & 1:
            proof = self._prover.explain(1 << cell)
            meant_to_flag = self._task.goal is Goal.MINE and not flagging
            words = (say("learn.tap-reveals" if meant_to_flag else "learn.wrong"),)
            return Reply(Outcome.WRONG, self._task, words, from_proof(survey, proof))
        if self._task.goal is Goal.GUESS and not flagging:
            return self._weigh(cell)
        words = (say("learn.might-be-safe" if flagging else "learn.might-be-mine"),)
        slide = Slide((), Bound.unknown(cell), imagined=self._witness(cell, not flagging))
        return self._shown(Outcome.WRONG, words, cell, slide)

    def _weigh(self, cell: Index) -> Reply:
        """A good guess is not played, since it may still be a mine."""
        chances = self._chances()
        slide = Slide((), Bound.unknown(cell), chances=tuple(chances.items()))
        if chances[cell] == min(chances.values()):
            words = say("learn.safest", chance=chances[cell])
            return self._shown(Outcome.SOLVED, (words,), cell, slide)
        # A lesson asks for the safest cell, but elsewhere the hint's choice is as good an answer.
        odds = self._prover.require_odds()
        if self.board.field is None and best_guess(self.survey, odds).cell == cell:
            best = from_guess(self.survey, odds)
            return Reply(Outcome.SOLVED, self._task, (say("learn.best-guess"),), best)
        words = say("learn.riskier", chance=chances[cell])
        return self._shown(Outcome.WRONG, (words,), cell, slide)

    def _chances(self) -> dict[Index, float]:
        odds = self._prover.require_odds()
        return {cell: odds.chance(cell) for cell in self.board.grid.indexes(self.board.closed)}

    def _shown(self, outcome: Outcome, words: Words, cell: Index, slide: Slide) -> Reply:
        return Reply(outcome, self._task, words, self._one_slide(words, cell, slide))

    def _one_slide(self, words: Words, cell: Index, slide: Slide) -> Advice:
        return Advice("guess", self.board.grid.cell_at(cell), (), None, words[0], (), [slide])

    def _witness(self, cell: Index, is_mine: bool) -> Known:
        """The mines near a cell in one layout that fits the numbers and has the cell this way."""
        survey, grid = self.survey, self.board.grid
        known = survey.settle(self.proven.plus(1 << cell, is_mine))
        near = grid.everything if grid.width * grid.height <= _SMALL_BOARD_CELLS else 1 << cell
        for _ in range(_WITNESS_REACH):
            near = grid.spread(near)
        while undecided := survey.undecided(known) & near:
            first = undecided & -undecided
            try:
                tried = survey.settle(known.plus(first, False))
                count_layouts(survey, tried, Budget(ODDS_STEPS))
            except ImpossibleError:
                tried = survey.settle(known.plus(first, True))
            known = tried
        return Known(0 if is_mine else 1 << cell, known.mines & near & ~survey.flags)
