"""What a player asks the dealer for: a size, a number of mines, and whether to rule out guesses."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from ..errors import SettingsError
from ..formats.limits import MAX_SIDE, as_whole, is_whole
from ..messages import say

MIN_SIDE = 4
CLEAR_CELLS = 9  # the first reveal and its neighbours
CUSTOM = "custom"

# The hardest reasoning that a board without guesses takes, easiest first.
Logic = Literal["basic", "patterns", "deep"]
LOGICS: tuple[Logic, ...] = ("basic", "patterns", "deep")

# Width, height and mines, in the order of the difficulty menu.
LEVELS = {
    "easy": (9, 9, 10),
    "medium": (12, 12, 24),
    "hard": (16, 16, 48),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}


@dataclass(frozen=True)
class Settings:
    """A board that can be dealt. A `logic` asks for one of that grade, and implies `no_guess`."""

    width: int
    height: int
    mines: int
    no_guess: bool = False
    logic: Logic | None = None
    _: KW_ONLY
    # Easy and Beginner are the same size but score differently, so the name must be kept too.
    _level: str = field(default=CUSTOM, compare=False, repr=False)

    def __post_init__(self) -> None:
        for name in ("width", "height", "mines"):
            object.__setattr__(self, name, as_whole(getattr(self, name)))
        _check_range("error.settings.width", self.width, MIN_SIDE, MAX_SIDE)
        _check_range("error.settings.height", self.height, MIN_SIDE, MAX_SIDE)
        most = self.width * self.height - CLEAR_CELLS
        size = {"width": self.width, "height": self.height}
        _check_range("error.settings.mines", self.mines, 1, most, **size)
        if not isinstance(self.no_guess, bool):
            raise SettingsError(f"no_guess must be True or False, not {self.no_guess!r}.")
        if self.logic is not None:
            if self.logic not in LOGICS:
                allowed = ", ".join(LOGICS)
                raise SettingsError(
                    say("error.settings.logic", logic=repr(self.logic), allowed=allowed)
                )
            object.__setattr__(self, "no_guess", True)


def _check_range(refusal: str, value: int, low: int, high: int, **size: int) -> None:
    if not (is_whole(value) and low <= value <= high):
        given = "nothing" if isinstance(value, str) and not value else "something"
        shown = value if isinstance(value, str) and _is_numeral(value) else repr(value)
        raise SettingsError(say(refusal, low=low, high=high, given=given, value=shown, **size))


def _is_numeral(text: str) -> bool:
    """Whether an error may show it unquoted. "10.5" is plainly wrong, but "10" would look right."""
    return text.replace(".", "", 1).isdecimal() and "." in text


def level_settings(level: str, *, no_guess: bool = False, logic: Logic | None = None) -> Settings:
    if level not in LEVELS:
        raise SettingsError(
            say("error.settings.level", level=repr(level), levels=", ".join(LEVELS))
        )
    return Settings(*LEVELS[level], no_guess, logic, _level=level)


def level_of(settings: Settings) -> str:
    """The name under which these settings were chosen, or "custom"."""
    named = LEVELS.get(settings._level) == (settings.width, settings.height, settings.mines)
    return settings._level if named else CUSTOM


EASY = level_settings("easy")
MEDIUM = level_settings("medium")
HARD = level_settings("hard")
BEGINNER = level_settings("beginner")
INTERMEDIATE = level_settings("intermediate")
EXPERT = level_settings("expert")
