"""Lay the mines around the first reveal."""

from random import Random

from ..core.grid import Cell, grid_of
from ..core.layout import Layout, Minefield
from ..core.settings import Settings
from .no_guess import scatter_for_grade, scatter_without_guesses
from .plain import scatter


def deal(settings: Settings, start: Cell, seed: int) -> Layout:
    """The board for these settings, this first reveal and this seed."""
    grid = grid_of(settings.width, settings.height)
    if settings.logic:
        mines = scatter_for_grade(grid, settings.mines, start, Random(seed), settings.logic)
    else:
        lay = scatter_without_guesses if settings.no_guess else scatter
        mines = lay(grid, settings.mines, start, Random(seed))
    return Minefield(grid, mines).layout(start)
