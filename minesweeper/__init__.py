"""Minesweeper: the rules, an exact solver, and hints that explain.

The names below are the public interface. Every submodule is private.
"""

from .errors import (
    DealingError,
    FormatError,
    ImpossibleError,
    MinesweeperError,
    MoveError,
    SettingsError,
    TooComplexError,
)
from .game import Game
from .layout import Layout
from .position import Position
from .settings import BEGINNER, EASY, EXPERT, HARD, INTERMEDIATE, MEDIUM, Settings
