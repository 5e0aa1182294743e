"""Choose what to tell the player: the simplest proof on the board, or else the best guess."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..core.grid import Cell
from ..core.position import Position
from ..errors import MoveError, TooComplexError
from ..messages import Message, Words, in_english, say
from ..solver.guess import best_guess
from ..solver.proofs import Proof, Technique
from ..solver.prover import Prover
from ..solver.survey import Survey
from . import wording

Suggestion = Literal["reveal", "flag", "unflag", "guess"]


class Advice(NamedTuple):
    """A hint before it is put into any language."""

    action: Suggestion
    cell: Cell
    clues: tuple[Cell, ...]
    technique: Technique | None  # None for the marked start, which needs no argument
    look: Message
    answer: Words


@dataclass(frozen=True)
class Hint:
    """Do `action` at `cell`. `look` says where to look; `text` gives the answer and its reason."""

    action: Suggestion
    cell: Cell
    clues: tuple[Cell, ...]
    text: str
    look: str


def hint(position: Position) -> Hint:
    """The simplest step that can be proven, or else the best guess. A wrong flag comes first.

    Raises ImpossibleError if no layout fits, MoveError if the board is finished, and
    TooComplexError if exact odds are out of reach and no short argument helps.
    """
    action, cell, clues, _, look, answer = advise(Survey(position))
    return Hint(action, cell, clues, in_english(*answer), in_english(look))


def advise(survey: Survey) -> Advice:
    if survey.promised:
        return _to_the_start(survey)
    prover = Prover(survey)
    safe, mines = prover.proven
    if wrong_flags := survey.flags & safe:
        with suppress(TooComplexError):  # then simpler steps have to lead up to it
            proof = prover.explain(wrong_flags)
            answer = (say("hint.wrong-flag"), *wording.reason(survey, proof))
            return _from_proof(survey, proof, "unflag", wording.look_for_flag(proof), answer)
    if wanted := (safe | mines) & ~survey.flags:
        proof = prover.next_step(wanted)
        look, answer = wording.look(survey, proof), wording.answer(survey, proof)
        return _from_proof(survey, proof, "flag" if proof.is_mine else "reveal", look, answer)
    if prover.odds is None:
        raise TooComplexError(say("error.no-simple-step"))
    if not survey.undecided(prover.proven):
        raise MoveError(say("error.finished"))
    guess = best_guess(survey, prover.odds)
    cell, answer = survey.grid.cell_at(guess.cell), wording.guess(survey, guess)
    return Advice("guess", cell, (), Technique.GUESS, say("hint.look.guess"), answer)


def _to_the_start(survey: Survey) -> Advice:
    """No proof is simpler than the mark, and a board without guesses is only that from there."""
    (cell,) = survey.grid.cells(survey.promised)
    flagged = survey.promised & survey.flags
    answer = say("hint.wrong-flag" if flagged else "hint.safe"), say("reason.start")
    return Advice("unflag" if flagged else "reveal", cell, (), None, say("hint.look.start"), answer)


def _from_proof(
    survey: Survey, proof: Proof, action: Suggestion, look: Message, answer: Words
) -> Advice:
    cell, *clues = map(survey.grid.cell_at, [proof.cell, *proof.cited])
    return Advice(action, cell, tuple(clues), proof.technique, look, answer)
