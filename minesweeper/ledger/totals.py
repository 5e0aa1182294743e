"""The statistics of one category of games, such as Easy without guessing."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from ..core.settings import CUSTOM, LEVELS
from ..formats.documents import Fields

BEST_TIMES = 5
RECENT_WINS = 30

DAILY = "daily"
CONTINUED = "continued"  # played on from a move of a replay
LISTED_LEVELS = (*LEVELS, CUSTOM, DAILY, CONTINUED)


class Style(StrEnum):
    """How a game was played, as far as that decides what it can be compared with."""

    PLAIN = "plain"
    NO_GUESS = "no-guess"
    BASIC = "basic"
    HELPED = "helped"
    KNOWN = "known"  # not freshly dealt, which includes the try at a daily that counts
    REPEAT = "repeat"  # a daily that had a result already
    EARLY = "early"  # a daily whose date had not come


CATEGORIES = tuple(f"{level}/{style}" for level in LISTED_LEVELS for style in Style)


def has_personal_best(level: str, style: Style) -> bool:
    """Custom boards differ too much to share one."""
    return level in LEVELS and style in (Style.PLAIN, Style.NO_GUESS, Style.BASIC)


@dataclass
class Totals:
    """`won_on` and `won_in_ms` run side by side, oldest first."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    last_played: int = 0  # of an opening balance; rows leave it as it is
    best_ms: list[int] = field(default_factory=list)
    won_on: list[int] = field(default_factory=list)
    won_in_ms: list[int] = field(default_factory=list)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        played = fields.number("played", low=1)
        totals = cls(
            played,
            fields.number("won", high=played),
            fields.number("streak"),
            fields.number("best_streak"),
            fields.number("last_played"),
            fields.numbers("best_ms", BEST_TIMES),
            fields.numbers("won_on", RECENT_WINS),
            fields.numbers("won_in_ms", RECENT_WINS),
        )
        if len(totals.won_on) != len(totals.won_in_ms):
            raise fields.damaged("won_on")
        return totals

    def add_game(self, won: bool) -> None:
        self.played += 1
        self.won += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)

    def add_time(self, at: int, ms: int) -> None:
        self.best_ms = sorted([*self.best_ms, ms])[:BEST_TIMES]
        self.won_on = [*self.won_on, at][-RECENT_WINS:]
        self.won_in_ms = [*self.won_in_ms, ms][-RECENT_WINS:]

    def add_balance(self, other: "Totals") -> None:
        """A balance has no single games, so the streak is that of the one played in last."""
        if other.last_played >= self.last_played:
            self.streak, self.last_played = other.streak, other.last_played
        self.played += other.played
        self.won += other.won
        self.best_streak = max(self.best_streak, other.best_streak, other.streak)
        self.best_ms = sorted(self.best_ms + other.best_ms)[:BEST_TIMES]
        wins = zip(self.won_on + other.won_on, self.won_in_ms + other.won_in_ms, strict=True)
        latest = sorted(wins)[-RECENT_WINS:]
        self.won_on, self.won_in_ms = [on for on, _ in latest], [ms for _, ms in latest]


def read_journal(fields: Fields) -> dict[str, Totals]:
    """Totals by category."""
    for category in fields.raw:
        if category not in CATEGORIES:
            raise fields.damaged(category)
    return {category: Totals.read(fields.part(category)) for category in sorted(fields.raw)}
