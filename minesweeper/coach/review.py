"""Judge the moves of a finished game, each on no more than the player could see at the time."""

from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Bits
from ..errors import TooComplexError
from ..messages import Words, say
from ..rules.board import Board
from ..rules.game_state import GameState, targets_of
from ..rules.record import Action
from ..solver import risk
from ..solver.budget import SLICE_STEPS, SliceOverrunError, meter
from ..solver.prover import Prover
from ..solver.short_proofs import with_pairs
from ..solver.survey import Known, Survey

_STEPS_PER_GLANCE = 6


class Mark(StrEnum):
    PROVEN = "proven"
    NEEDLESS = "needless"
    FORCED = "forced"
    MISTAKE = "mistake"
    UNJUDGED = "unjudged"  # the position was too complex
    NONE = "none"  # nothing was at stake: an idle click, a lifted flag, help

    @property
    def is_fault(self) -> bool:
        return self in (Mark.MISTAKE, Mark.NEEDLESS)


class Judgement(NamedTuple):
    mark: Mark
    risk: float = 0.0  # the chance that the move was wrong; 0 for a guess in a `Mode`

    @property
    def is_guess(self) -> bool:
        return self.mark in (Mark.NEEDLESS, Mark.FORCED)


class Luck(NamedTuple):
    """The reveals that were left to chance. Flags cannot lose a game, so they are not here."""

    guesses: int = 0
    needless: int = 0
    unjudged: int = 0
    survival: float = 1.0
    guessed_a_flag: bool = False

    def after(self, judgement: Judgement, action: Action) -> "Luck":
        if action is Action.FLAG:
            return self._replace(guessed_a_flag=self.guessed_a_flag or judgement.is_guess)
        if judgement.mark is Mark.UNJUDGED:
            return self._replace(unjudged=self.unjudged + 1)
        if not judgement.is_guess:
            return self
        needless = self.needless + (judgement.mark is Mark.NEEDLESS)
        survival = self.survival * (1 - judgement.risk)
        return self._replace(guesses=self.guesses + 1, needless=needless, survival=survival)

    @property
    def words(self) -> Words:
        guesses, needless, unjudged, survival, guessed_a_flag = self
        if guesses > 1:
            luck = say("luck.several", guesses=guesses, needless=needless, survival=survival)
        elif guesses:
            luck = say("luck.one", needless=needless, survival=survival)
        else:
            luck = say("luck.only-flags" if guessed_a_flag else "luck.none")
        return (luck, say("luck.unjudged", count=unjudged)) if unjudged else (luck,)


class Judge:
    """Judges moves in order. What it has proved holds until an undo, which saves most work."""

    def __init__(self, state: GameState) -> None:
        self._state = state
        self._revealed: Bits = 0
        self.known = Known()
        self._prover: Prover | None = None
        self._survey: Survey | None = None

    def judge(self, step: int) -> Judgement:
        return self.at_a_glance(step) or self._work_out(step)

    def survey_on(self, board: Board) -> Survey:
        """Its flags may be those of an earlier move."""
        if not (self._survey and self._survey.revealed == board.revealed):
            self._survey = self._state.survey_of(board)
        return self._survey

    def at_a_glance(self, step: int) -> Judgement | None:
        """The judgement, if it needs no new look at the board."""
        board, cells, flagging = stake_of(self._state, step)
        meter.add(_STEPS_PER_GLANCE)
        if not cells or (flagging and not board.revealed):
            return Judgement(Mark.NONE)
        if self._revealed & ~board.revealed:
            self._revealed, self.known = 0, Known()
        right = self.known.mines if flagging else self.known.safe
        return None if cells & ~right else Judgement(Mark.PROVEN)

    def _work_out(self, step: int) -> Judgement:
        board, cells, flagging = stake_of(self._state, step)
        # Flags change nothing that can be proven, so a run of them shares one analysis.
        if not (self._prover and self._prover.survey.revealed == board.revealed):
            self._prover = None
            survey = self.survey_on(board)
            if proven := self._by_short_arguments(step, survey):
                return proven
            self._prover = Prover(survey)
        prover, survey = self._prover, self._prover.survey
        safe, mines = self.known = prover.proven
        self._revealed = board.revealed
        if proven := self.at_a_glance(step):
            return proven
        if cells & (safe if flagging else mines):
            return Judgement(Mark.MISTAKE, 1.0)
        if prover.odds is None:
            return Judgement(Mark.UNJUDGED)
        first, *others = board.grid.indexes(doubtful := cells & ~safe)
        try:
            mined = risk(survey, doubtful) if others else prover.odds.chance(first)
        except TooComplexError:
            return Judgement(Mark.UNJUDGED)
        if mined == 1:
            return Judgement(Mark.MISTAKE, 1.0)
        mark = Mark.NEEDLESS if safe else Mark.FORCED
        if self._state.setup.mode:
            return Judgement(mark)
        return Judgement(mark, 1 - mined if flagging else mined)

    def _by_short_arguments(self, step: int, survey: Survey) -> Judgement | None:
        """Most moves follow from one number or a nearby pair, which is far cheaper than odds."""
        board, cells, _ = stake_of(self._state, step)
        self._revealed, self.known = board.revealed, survey.settle(self.known)
        if proven := self.at_a_glance(step):
            return proven
        nearby = board.grid.spread(board.grid.spread(board.grid.spread(cells)))
        self.known = with_pairs(survey, self.known, among=nearby)
        return self.at_a_glance(step)


def stake_of(state: GameState, step: int) -> tuple[Board, Bits, bool]:
    """The board before a move, the cells that it bets on, and whether it bets on a mine."""
    move, board = state.moves[step], state.boards[step]
    if move.action is Action.FLAG and move.cell:
        return board, board.grid.bit(*move.cell) & board.closed, True
    return board, targets_of(move, board), False


def judge_slice(state: GameState, first: int, luck: Luck) -> tuple[list[Judgement], Luck]:
    """Judge some moves from number `first` on, at least one if any is left."""
    judge = Judge(state)
    judgements: list[Judgement] = []
    began = meter.spent
    for step in range(first, len(state.moves)):
        try:
            # The next slice must work the board out afresh, so stop only where this one would too.
            if meter.spent - began >= SLICE_STEPS and not judge.at_a_glance(step):
                break
            judgements.append(judge.judge(step))
        except SliceOverrunError:
            if judgements:
                break  # this move may fit a slice of its own
            raise
        luck = luck.after(judgements[-1], state.moves[step].action)
    return judgements, luck
