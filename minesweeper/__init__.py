"""Minesweeper: the rules, an exact solver, and hints that explain.

The names below are the public interface. Every submodule is private.
"""

from .bots import bench
from .coach.hints import Hint, hint
from .core.layout import Layout
from .core.position import Position
from .core.settings import BEGINNER, EASY, EXPERT, HARD, INTERMEDIATE, MEDIUM, Settings
from .dealing.grading import grade
from .errors import (
    DealingError,
    FormatError,
    ImpossibleError,
    MinesweeperError,
    MoveError,
    SettingsError,
    TooComplexError,
)
from .game import Game, review
from .routes import route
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
    "bench",
    "grade",
    "hint",
    "review",
    "route",
]
