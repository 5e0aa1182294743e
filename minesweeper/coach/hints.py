"""Choose what to tell the player: the simplest proof on the board, or else the best guess."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..core.grid import Bits, Cell, Index
from ..core.position import Position
from ..errors import MoveError, TooComplexError
from ..solver.analysis import Odds
from ..solver.guess import best_guess
from ..solver.long_proofs import by_many_numbers, by_mine_count
from ..solver.short_proofs import Proof, Rule, by_one_number, by_pattern, by_two_numbers, deduce
from ..solver.survey import Known, Survey
from . import wording

Suggestion = Literal["reveal", "flag", "unflag", "guess"]


@dataclass(frozen=True)
class Hint:
    """Do `action` at `cell`. `look` says where to look; `text` gives the answer and its reason."""

    action: Suggestion
    cell: Cell
    clues: tuple[Cell, ...]
    text: str
    look: str


class Reason(NamedTuple):
    """Why a cell is safe or a mine, as a clause, and the numbers that it rests on."""

    text: str
    clues: tuple[Cell, ...]


def hint(position: Position) -> Hint:
    """The simplest step that can be proven, or else the best guess. A wrong flag comes first.

    Raises ImpossibleError if no layout fits, MoveError if the board is finished, and
    TooComplexError if exact odds are out of reach and no short argument helps.
    """
    survey = Survey(position)
    odds, proven = _prove(survey)
    if wrong_flags := survey.flags & proven.safe:
        with suppress(TooComplexError):  # then simpler steps have to lead up to it
            return _lift_flag(survey, proven, wrong_flags)
    if wanted := (proven.safe | proven.mines) & ~survey.flags:
        return _next_step(survey, proven, wanted)
    if odds is None:
        raise TooComplexError("No simple step is left, and exact odds are too complex here.")
    if not survey.undecided(proven):
        raise MoveError("This board is finished: there is nothing left to reveal or flag.")
    guess = best_guess(survey, odds)
    text = wording.best_guess(survey, guess)
    return Hint("guess", survey.grid.cell_at(guess.cell), (), text, wording.LOOK_NOWHERE)


def reason(position: Position, cell: Cell) -> Reason:
    """The simplest reason why this cell is safe or a mine. Raises MoveError if it has none."""
    survey = Survey(position)
    wanted = survey.grid.bit(*cell)
    odds, proven = _prove(survey)
    if wanted & (proven.safe | proven.mines):
        return _explain(survey, proven, wanted)[1]
    if odds is None:
        raise TooComplexError(f"Cell {cell} has no simple proof, and exact odds are too complex.")
    raise MoveError(f"Cell {cell} is not a covered cell that is provably safe or a mine.")


def _prove(survey: Survey) -> tuple[Odds | None, Known]:
    try:
        odds = Odds(survey)
    except TooComplexError:
        return None, deduce(survey)
    return odds, odds.proven


def _lift_flag(survey: Survey, proven: Known, wrong_flags: Bits) -> Hint:
    proof, (text, clues) = _explain(survey, proven, wrong_flags)
    cell = survey.grid.cell_at(proof.cell)
    return Hint("unflag", cell, clues, wording.wrong_flag(text), wording.look_for_flag(proof))


def _next_step(survey: Survey, proven: Known, wanted: Bits) -> Hint:
    """A step that leans on no mines but those that are both flagged and proven."""
    flagged = Known(mines=survey.flags & proven.mines)
    proof = _short_proof(survey, flagged, proven, wanted) or _long_proof(
        survey, flagged, proven, wanted
    )
    return Hint(
        "flag" if proof.is_mine else "reveal",
        survey.grid.cell_at(proof.cell),
        _cells(survey, [clue.at for clue in proof.clues]),
        wording.answer(proof, wording.because(survey, flagged, proof)),
        wording.look(survey, proof),
    )


def _explain(survey: Survey, proven: Known, wanted: Bits) -> tuple[Proof, Reason]:
    """Prove a cell that cannot wait its turn, so that mines without flags may have to be cited."""
    known = Known(mines=survey.flags & proven.mines & ~wanted)
    proof = _short_proof(survey, known, proven, wanted)
    forcing: dict[Index, Index] = {}  # each mine that one number forces, and that number
    if proof is None:
        for forced in by_one_number(survey.clues(known)):
            if forced.is_mine:
                forcing.setdefault(forced.cell, forced.clues[0].at)
        known = Known(mines=known.mines | survey.grid.bits_at(forcing))
        proof = _short_proof(survey, known, proven, wanted) or _long_proof(
            survey, known, proven, wanted
        )
    cited = [clue.at for clue in proof.clues]
    nearby = [at + step for at in cited for step in survey.grid.around]
    backing = [forcing[cell] for cell in nearby if cell in forcing]
    text = wording.because(survey, known, proof)
    if proof.rule is Rule.MINE_COUNT and forcing:
        text = wording.counting_forced_mines(text)
    elif backing:
        text = wording.given_forced_mines(text)
    return proof, Reason(text, _cells(survey, cited + backing))


def _short_proof(survey: Survey, known: Known, proven: Known, wanted: Bits) -> Proof | None:
    """The simplest short argument for any wanted cell, if there is one."""
    grid = survey.grid
    clues = survey.clues(known)
    # A flag is of most use beside a number that has a safe cell to give once its mines are marked.
    giving = survey.matching(proven.mines) & grid.spread(proven.safe)
    useful = grid.spread(giving)

    def rank(proof: Proof) -> tuple[bool, bool, int]:
        effort = sum(survey.number(clue.at) for clue in proof.clues)
        return proof.is_mine, not useful >> proof.cell & 1, effort

    # Each pattern contains a two-number argument, so it would never be named if it came later.
    for proofs in (by_one_number(clues), by_pattern(clues, grid), by_two_numbers(clues)):
        if found := [proof for proof in proofs if wanted >> proof.cell & 1]:
            return min(found, key=rank)
    return None


def _long_proof(survey: Survey, known: Known, proven: Known, wanted: Bits) -> Proof:
    clues = survey.clues(known)
    verdicts = {cell: bool(proven.mines >> cell & 1) for cell in survey.grid.indexes(wanted)}
    return by_many_numbers(clues, verdicts) or by_mine_count(
        clues, verdicts, survey.undecided(known).bit_count(), survey.mines_left(known)
    )


def _cells(survey: Survey, indexes: list[Index]) -> tuple[Cell, ...]:
    return tuple(map(survey.grid.cell_at, sorted(set(indexes))))
