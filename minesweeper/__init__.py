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
from .hints import Hint, hint
from .layout import Layout
from .position import Position
from .settings import BEGINNER, EASY, EXPERT, HARD, INTERMEDIATE, MEDIUM, Settings
from .solver import Analysis, analyse

__all__ = [
    "BEGINNER",
    "EASY",
    "EXPERT",
    "HARD",
    "INTERMEDIATE",
    "MEDIUM",
    "Analysis",
    "DealingError",
    "FormatError",
    "Game",
    "Hint",
    "ImpossibleError",
    "Layout",
    "MinesweeperError",
    "MoveError",
    "Position",
    "Settings",
    "SettingsError",
    "TooComplexError",
    "analyse",
    "hint",
]
