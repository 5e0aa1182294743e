"""What was wrong with a move, or why a game was lost."""

from typing import NamedTuple

from ..core.grid import Cell
from ..errors import TooComplexError
from ..messages import Message, Words, say
from ..messages.patterns import percent
from ..rules.game_state import GameState
from ..solver.fifty_fifty import fifty_fifty
from ..solver.proofs import Proof, Technique
from ..solver.prover import Prover
from ..solver.survey import Survey
from . import wording
from .hints import Advice, advise, from_guess, from_proof
from .review import Judge, Mark, stake_of


class Verdict(NamedTuple):
    words: Words
    cell: Cell | None = None  # the one that the words speak of
    clues: tuple[Cell, ...] = ()
    technique: Technique | None = None  # of the proof that was missed


class Hindsight:
    """Looks back at one move of a game."""

    def __init__(self, state: GameState, step: int) -> None:
        self._state = state
        self._step = step
        self._start = state.start_on(state.boards[step])
        self.survey = Survey(state.position_on(state.boards[step]))
        self._prover = Prover(self.survey)

    def missed_proof(self) -> Proof | None:
        """The proof that would have prevented a mistake or a needless guess."""
        _, cells, flagging = stake_of(self._state, self._step)
        safe, mines = self._prover.proven
        if refuted := cells & (safe if flagging else mines):
            return self._prover.explain(refuted & -refuted)
        if self._start or not safe or not cells & ~(mines if flagging else safe):
            return None
        guessed = self._state.boards[self._step + 1].exploded or cells
        return self._prover.explain(safe, near=guessed.bit_length() - 1)

    def technique_needed(self) -> Technique | None:
        """The hardest technique that any cell of a proven move needs. The start needs none."""
        _, cells, flagging = stake_of(self._state, self._step)
        safe, mines = self._prover.proven
        proven = self.survey.grid.indexes(cells & (mines if flagging else safe))
        needed = [self._prover.explain(1 << cell).technique for cell in proven]
        return max(needed, key=list(Technique).index, default=None)

    def verdict(self) -> Verdict:
        """Why this move lost the game."""
        survey, odds = self.survey, self._prover.odds
        proof = self.missed_proof()
        mark, risk = Judge(self._state).judge(self._step)
        if mark is Mark.MISTAKE and not (proof and proof.is_mine) and not self._start:
            return Verdict((say("verdict.wrong-flag"),))
        if proof:
            claim = say("verdict.mistake" if proof.is_mine else "verdict.needless")
            cell, *clues = map(survey.grid.cell_at, [proof.cell, *proof.cited])
            words = claim, wording.summary(survey, proof)
            return Verdict(words, cell, tuple(clues), proof.technique)
        if self._start:
            certain = mark is Mark.MISTAKE
            claim = say("verdict.despite-start" if certain else "verdict.ignored-start")
            return Verdict((claim,), self._start)
        if mark is Mark.UNJUDGED or odds is None:
            raise TooComplexError
        if self._state.setup.mode:
            return Verdict((say("pause.nothing"),), technique=Technique.GUESS)
        fatal = self._state.board.exploded.bit_length() - 1
        if risk == 0.5 and fifty_fifty(survey, odds.proven, fatal):
            return Verdict((say("verdict.fifty-fifty"),), technique=Technique.GUESS)
        safest = min(map(odds.chance, survey.grid.indexes(survey.covered)))
        return Verdict((_beside_the_safest(risk, safest),), technique=Technique.GUESS)

    def way_on(self) -> tuple[Technique, Message]:
        """The simplest technique that gave a safe cell before this move, and its sentence."""
        if proof := self._simplest_proof():
            return proof.technique, wording.way_on(self.survey, proof)
        self._prover.require_odds()  # without them, a safe cell may have been overlooked
        return Technique.GUESS, say("pause.nothing")

    def _simplest_proof(self) -> Proof | None:
        safe, cell = self._prover.proven.safe, self._state.moves[self._step].cell
        near = self.survey.grid.index_of(*cell) if cell else None
        return self._prover.explain(safe, near) if safe else None

    def advice(self) -> Advice:
        """The proof that was missed, or else the best move that there was."""
        survey = self.survey
        if proof := self.missed_proof():
            return from_proof(survey, proof)
        if self._start:
            return advise(self._state.survey_of(self._state.boards[self._step]))
        if proof := self._simplest_proof():
            return from_proof(survey, proof)
        return from_guess(survey, self._prover.require_odds())


def verdict_on_loss(state: GameState) -> Verdict:
    try:
        return Hindsight(state, len(state.moves) - 1).verdict()
    except TooComplexError:
        return Verdict((say("verdict.too-complex"),))


def _beside_the_safest(risk: float, safest: float) -> Message:
    if risk <= safest:
        return say("verdict.safest", risk=risk)
    if percent(risk) == percent(safest):
        return say("verdict.nearly-safest", risk=risk)
    return say("verdict.not-safest", risk=risk, safest=safest)
