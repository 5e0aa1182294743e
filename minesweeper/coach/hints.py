"""Choose what to tell the player: the simplest proof on the board, or else the best guess."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from ..core.grid import Cell, Grid
from ..core.position import Position
from ..errors import MoveError, TooComplexError
from ..formats import pictures
from ..messages import Message, Words, in_english, say
from ..solver.analysis import Odds
from ..solver.guess import best_guess
from ..solver.proofs import Bound, Proof, Technique
from ..solver.prover import Prover
from ..solver.survey import Survey
from . import wording
from .guessing import guess_slides
from .slides import Slide, slides_of

Suggestion = Literal["reveal", "flag", "unflag", "guess"]


class Advice(NamedTuple):
    """A hint before it is put into any language."""

    action: Suggestion
    cell: Cell
    clues: tuple[Cell, ...]
    technique: Technique | None  # None for the marked start, which needs no argument
    look: Message
    answer: Words  # empty if the only slide gives the answer itself
    slides: list[Slide]


@dataclass(frozen=True)
class Step:
    """These covered `cells` hold from `least` to `most` mines, if all that is `supposed` is so.

    That follows from the numbers at `clues`, the steps before, the flags that are proven and, in
    a hint by the mine count, the total.
    """

    cells: tuple[Cell, ...]
    least: int
    most: int
    clues: tuple[Cell, ...]
    supposed: tuple[tuple[Cell, bool], ...]
    text: str


@dataclass(frozen=True)
class Hint:
    """Do `action` at `cell`. `look` says where to look; `text` gives the answer and its reason."""

    action: Suggestion
    cell: Cell
    clues: tuple[Cell, ...]
    text: str
    look: str
    technique: str = ""
    steps: tuple[Step, ...] = ()
    # The board that it is about. Not a field, so that it stays out of comparisons and `asdict`.
    _rows: ClassVar[tuple[str, ...]] = ()

    def _repr_svg_(self) -> str | None:
        title, rows = f"Hint: {self.action} {self.cell}", self._rows
        return pictures.svg(rows, title, clues=self.clues, target=self.cell) if rows else None

    def _repr_html_(self) -> str:
        words = pictures.escape(self.text)
        return f"{self._repr_svg_() or ''}<p><b>{self.action} {self.cell}</b>: {words}</p>"


def hint(position: Position) -> Hint:
    """The simplest step that can be proven, or else the best guess. A wrong flag comes first.

    Raises ImpossibleError if no layout fits, MoveError if the board is finished, and
    TooComplexError if exact odds are out of reach and no short argument helps.
    """
    survey = Survey(position)
    action, cell, clues, technique, look, answer, slides = advise(survey)
    steps = tuple(step_of(survey.grid, slide) for slide in slides)
    text = " ".join([*map(in_english, answer), *(step.text for step in steps)])
    found = Hint(action, cell, clues, text, in_english(look), str(technique), steps)
    object.__setattr__(found, "_rows", position.rows)
    return found


def step_of(grid: Grid, slide: Slide) -> Step:
    cells, least, most = slide.bound
    clues = tuple(map(grid.cell_at, slide.numbers))
    supposed = tuple((grid.cell_at(cell), is_mine) for cell, is_mine in slide.supposed)
    return Step(tuple(grid.cells(cells)), least, most, clues, supposed, in_english(*slide.words))


def advise(survey: Survey) -> Advice:
    if survey.promised:
        return _to_the_start(survey)
    prover = Prover(survey)
    if wrong_flags := survey.flags & prover.proven.safe:
        with suppress(TooComplexError):  # then simpler steps have to lead up to it
            proof = prover.explain(wrong_flags)
            look, answer = wording.look_for_flag(proof), (say("hint.wrong-flag"),)
            return from_proof(survey, proof)._replace(
                action="unflag", look=look, answer=answer, slides=slides_of(survey, proof)
            )
    if step := prover.simplest_step():
        return from_proof(survey, step)
    if prover.odds is None:
        raise TooComplexError(say("error.no-simple-step"))
    if not survey.undecided(prover.proven):
        raise MoveError(say("error.finished"))
    return from_guess(survey, prover.odds)


def from_guess(survey: Survey, odds: Odds) -> Advice:
    guess = best_guess(survey, odds)
    cell, slides = survey.grid.cell_at(guess.cell), guess_slides(survey, odds, guess)
    answer = (say("hint.guess-flagged" if survey.is_flagged(guess.cell) else "hint.guess"),)
    return Advice("guess", cell, (), Technique.GUESS, say("hint.look.guess"), answer, slides)


def from_proof(survey: Survey, proof: Proof) -> Advice:
    cell, *clues = map(survey.grid.cell_at, [proof.cell, *proof.cited])
    slides = slides_of(survey, proof)
    answer: Words = (say("hint.mine" if proof.is_mine else "hint.safe"),)
    if proof.technique is Technique.ONE_NUMBER and len(slides) == 1:
        answer, slides = (), [slides[0]._replace(words=(wording.in_one_sentence(survey, proof),))]
    action: Suggestion = "flag" if proof.is_mine else "reveal"
    look = wording.look(survey, proof)
    return Advice(action, cell, tuple(clues), proof.technique, look, answer, slides)


def _to_the_start(survey: Survey) -> Advice:
    """The marked start comes first: it needs no proof, and a no-guess board depends on it."""
    (cell,) = survey.grid.cells(survey.promised)
    flagged = survey.promised & survey.flags
    answer = (say("hint.wrong-flag" if flagged else "hint.safe"),)
    slides = [Slide((say("reason.start"),), Bound.exactly(survey.promised, 0))]
    look = say("hint.look.start")
    return Advice("unflag" if flagged else "reveal", cell, (), None, look, answer, slides)
