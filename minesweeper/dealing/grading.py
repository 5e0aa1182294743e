"""A board's grade: the hardest reasoning that it forces from its start cell."""

from typing import Literal

from ..core.layout import Layout, Minefield
from ..core.settings import LOGICS, Logic
from ..errors import FormatError
from .rehearsal import Rehearsal


def grade(layout: Layout) -> Logic | Literal["guess"]:
    """What it takes to clear the board from `layout.start`.

    That is "basic" if one number at a time does it, "patterns" if two overlapping numbers do,
    "deep" if exact reasoning with the mine count does, and else "guess".

    Raises FormatError if the layout has no start, and TooComplexError rather than estimate.
    """
    if not isinstance(layout, Layout):
        raise FormatError(f"This needs a Layout, not a {type(layout).__name__}.")
    if layout.start is None:
        raise FormatError("A grade depends on the start cell, and this layout has none.")
    field = Minefield.of(layout)
    play = Rehearsal(field.grid, field.mines, field.grid.bit(*layout.start))
    return next((logic for logic in LOGICS if play.advance(logic)), "guess")
