"""How each day went: a text for each month, with a letter for each daily board or puzzle."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum

PUZZLES_A_DAY = 5


class DayMark(StrEnum):
    NONE = "."
    BEGUN = "b"
    WON = "w"
    HELPED = "h"  # won with help
    LOST = "l"


class FiveMark(StrEnum):
    OPEN = "."
    RIGHT = "r"
    WRONG = "x"


@dataclass
class Days:
    months: dict[str, str] = field(default_factory=dict)
    fives: dict[str, str] = field(default_factory=dict)
    seen_early: list[str] = field(default_factory=list)  # played before their date

    def mark_of(self, day: str) -> DayMark:
        return DayMark(_letters(self.months, day, 1))

    def five_of(self, day: str) -> list[FiveMark]:
        return list(map(FiveMark, _letters(self.fives, day, PUZZLES_A_DAY)))

    def has_result(self, day: str) -> bool:
        return self.mark_of(day) not in (DayMark.NONE, DayMark.BEGUN)

    def mark(self, day: str, mark: DayMark) -> None:
        """The first result stands."""
        if not self.has_result(day):
            _write(self.months, day, mark)

    def mark_five(self, day: str, place: int, mark: FiveMark) -> None:
        """The first answer stands."""
        marks = self.five_of(day)
        if marks[place] is FiveMark.OPEN:
            marks[place] = mark
            _write(self.fives, day, "".join(marks))

    def runs(self, as_of: str) -> tuple[int, int]:
        """The run of days that is still alive, and the longest that there has been."""
        ending_on, last = self._runs(), _ordinal(as_of)
        return ending_on.get(last) or ending_on.get(last - 1, 0), max([0, *ending_on.values()])

    def run_up_to(self, day: str) -> int:
        return self._runs().get(_ordinal(day), 0)

    def latest_runs(self, count: int) -> dict[str, int]:
        """The length of the run up to each of the latest days that count."""
        latest = list(self._runs().items())[-count:]
        return {datetime.date.fromordinal(day).isoformat(): run for day, run in latest}

    def _runs(self) -> dict[int, int]:
        """A day counts if its board was won, or all of its five were answered."""
        counted = set()
        for month, marks in self.months.items():
            days = enumerate(marks, _ordinal(f"{month}-01"))
            counted |= {day for day, mark in days if mark in (DayMark.WON, DayMark.HELPED)}
        for month, marks in self.fives.items():
            starts = enumerate(range(0, len(marks), PUZZLES_A_DAY), _ordinal(f"{month}-01"))
            counted |= {
                day for day, at in starts if FiveMark.OPEN not in marks[at : at + PUZZLES_A_DAY]
            }
        ending_on: dict[int, int] = {}
        for day in sorted(counted):
            ending_on[day] = ending_on.get(day - 1, 0) + 1
        return ending_on


def _ordinal(day: str) -> int:
    return datetime.date.fromisoformat(day).toordinal()


def _letters(months: dict[str, str], day: str, width: int) -> str:
    start = (int(day[8:]) - 1) * width
    return months.get(day[:7], "." * 31 * width)[start : start + width]


def _write(months: dict[str, str], day: str, letters: str) -> None:
    month, start = months.get(day[:7], "." * 31 * len(letters)), (int(day[8:]) - 1) * len(letters)
    months[day[:7]] = month[:start] + letters + month[start + len(letters) :]
