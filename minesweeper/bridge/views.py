"""The parts of a reply that several modes share."""

from enum import StrEnum
from typing import NamedTuple

from ..coach.hints import advise
from ..coach.review import Luck, Mark, judge_slice
from ..coach.verdict import verdict_on_loss
from ..core.grid import Cell
from ..messages import Message, Words, say
from ..rules.course import Course
from ..solver.analysis import Odds
from ..solver.proofs import Technique
from ..solver.survey import Survey

_MOST_CLUES_SPOKEN = 6

# For each cell in row order, its chance of a mine, or None where it is revealed.
Chances = list[float | None]


class Refused(NamedTuple):
    kind: str
    words: Words


class Exported(NamedTuple):
    data: bytes


class Role(StrEnum):
    CLUE = "clue"
    TARGET = "target"
    START = "start"


class Highlight(NamedTuple):
    cell: Cell
    role: Role


class Remark(NamedTuple):
    """Words and the cells that they speak of, which are always shown together."""

    words: Words
    highlights: list[Highlight]
    spoken: Words  # for a player who cannot see the highlights
    focus: Cell | None  # the cell to bring into view


class HintView(NamedTuple):
    technique: Technique | None
    look: Remark
    answer: Remark


class Progress(NamedTuple):
    """How far a review has come. The page hands it back for the next slice."""

    step: int
    luck: Luck


class Slice(NamedTuple):
    marks: list[Mark]
    total: int
    next: Progress | None
    luck: Words  # empty until every move is judged


def chances_of(survey: Survey) -> Chances:
    odds, grid = Odds(survey), survey.grid
    chances: Chances = [None] * (grid.width * grid.height)
    for index in grid.indexes(survey.covered):
        chances[index - index // grid.stride] = odds.chance(index)
    return chances


def hint_on(survey: Survey) -> HintView:
    advice = advise(survey)
    look = remark((advice.look,), None, advice.clues)
    return HintView(advice.technique, look, remark(advice.answer, advice.cell, advice.clues))


def verdict_on(course: Course) -> Remark:
    verdict = verdict_on_loss(course)
    return remark(verdict.words, verdict.cell, verdict.clues)


def remark(words: Words, cell: Cell | None = None, clues: tuple[Cell, ...] = ()) -> Remark:
    highlights = [Highlight(clue, Role.CLUE) for clue in clues]
    if cell:
        target = Highlight(cell, Role.TARGET)
        return Remark(words, [*highlights, target], (place_of(cell), *words), cell)
    spoken = (*words, *map(place_of, clues[:_MOST_CLUES_SPOKEN]))
    return Remark(words, highlights, spoken, clues[0] if clues else None)


def place_of(cell: Cell) -> Message:
    return say("said.cell", row=cell[1] + 1, column=cell[0] + 1)


def slice_of(course: Course, progress: Progress | None) -> Slice:
    first, luck = progress or (0, Luck())
    judgements, luck = judge_slice(course, first, luck)
    marks, total = [judgement.mark for judgement in judgements], len(course.moves)
    if first + len(marks) >= total:
        return Slice(marks, total, None, luck.words)
    return Slice(marks, total, Progress(first + len(marks), luck), ())
