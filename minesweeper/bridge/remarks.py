"""Words with the cells that they speak of, and explanations as a series of such remarks."""

from enum import StrEnum
from typing import NamedTuple

from ..coach.hints import Advice
from ..coach.slides import Slide
from ..core.grid import Cell, Grid
from ..messages import Message, Words, say
from ..solver.survey import Survey

_MOST_PLACES_SPOKEN = 8


class Role(StrEnum):
    CLUE = "clue"
    OTHER_CLUE = "other-clue"
    BROKEN = "broken"
    GROUP = "group"
    SAFE = "safe"
    MINE = "mine"
    IF_SAFE = "if-safe"
    IF_MINE = "if-mine"
    TARGET = "target"
    START = "start"


class Highlight(NamedTuple):
    cell: Cell
    role: Role


class Shading(NamedTuple):
    cells: list[Cell]
    least: int
    most: int


class Badge(NamedTuple):
    cell: Cell
    value: float


class Sketch(NamedTuple):
    """What a step draws over the board, beyond its highlights."""

    groups: list[Shading]
    needs: list[Badge]
    chances: list[Badge]


class Remark(NamedTuple):
    """Words and the cells that they speak of, which are always shown together."""

    words: Words
    highlights: list[Highlight]  # a cell may have several; the last names it
    spoken: Words  # for a player who cannot see the highlights
    focus: Cell | None  # the cell to bring into view
    sketch: Sketch | None = None

    def plus(self, *words: Message) -> "Remark":
        return self._replace(words=self.words + words, spoken=self.spoken + words)


class Explanation(NamedTuple):
    title: Words
    steps: list[Remark]


def remark(words: Words, cell: Cell | None = None, clues: tuple[Cell, ...] = ()) -> Remark:
    highlights = [Highlight(clue, Role.CLUE) for clue in clues]
    if cell:
        target = Highlight(cell, Role.TARGET)
        return Remark(words, [*highlights, target], (place_of(cell), *words), cell)
    spoken = (*words, *map(place_of, clues[:_MOST_PLACES_SPOKEN]))
    return Remark(words, highlights, spoken, clues[0] if clues else None)


def place_of(cell: Cell) -> Message:
    return say("said.cell", row=cell[1] + 1, column=cell[0] + 1)


def explanation_of(survey: Survey, advice: Advice) -> Explanation:
    steps = [step_on(survey, slide, advice.cell) for slide in advice.slides]
    opening = (place_of(advice.cell), *advice.answer, *steps[0].spoken)
    steps[0] = steps[0]._replace(spoken=opening)
    return Explanation((say(f"steps.{advice.action}"),) if advice.answer else (), steps)


def step_on(survey: Survey, slide: Slide, target: Cell | None) -> Remark:
    grid = survey.grid
    others = [at for at in slide.numbers if at not in slide.leading] if slide.leading else []
    roles = [
        *((Role.GROUP, group.cells) for group in slide.groups),
        *zip((Role.SAFE, Role.MINE), slide.certain, strict=True),
        *zip((Role.IF_SAFE, Role.IF_MINE), slide.imagined, strict=True),
        (Role.OTHER_CLUE, grid.bits_at(others)),
        (Role.BROKEN if slide.is_break else Role.CLUE, grid.bits_at(slide.leading)),
        (Role.TARGET, grid.bit(*target) if target else 0),
    ]
    sketch = Sketch(
        [Shading(list(grid.cells(cells)), least, most) for cells, least, most in slide.groups],
        [Badge(grid.cell_at(at), need) for at, need in slide.needs],
        [Badge(grid.cell_at(at), chance) for at, chance in slide.chances],
    )
    highlights = [Highlight(cell, role) for role, cells in roles for cell in grid.cells(cells)]
    focus = grid.cell_at(slide.leading[0]) if len(slide.leading) == 1 else target
    return Remark(slide.words, highlights, (*slide.words, *_places(survey, slide)), focus, sketch)


def _places(survey: Survey, slide: Slide) -> list[Message]:
    """Where the numbers and the cells of a step are."""
    grid = survey.grid
    numbers = slide.numbers[:_MOST_PLACES_SPOKEN] if slide.leading else ()
    places = [
        say("said.number", number=survey.number(at), **_row_and_column(grid, at)) for at in numbers
    ]
    shaded = slide.groups[-1].cells if slide.groups else 0
    decided = slide.bound.cells & (sum(slide.certain) | sum(slide.imagined))
    shown = slide.imagined.mines if slide.is_break or not slide.words else decided
    for kind, cells in (("shaded", shaded), ("decided" if shown == decided else "supposed", shown)):
        if cells:
            places.append(say(f"said.cells.{kind}", cells=cells.bit_count()))
            places += map(place_of, list(grid.cells(cells))[:_MOST_PLACES_SPOKEN])
    for at, chance in slide.chances[:_MOST_PLACES_SPOKEN] if len(slide.chances) > 1 else ():
        places.append(say("said.chance", chance=chance, **_row_and_column(grid, at)))
    return places


def _row_and_column(grid: Grid, at: int) -> dict[str, int]:
    x, y = grid.cell_at(at)
    return {"row": y + 1, "column": x + 1}
