"""How each daily board went: a text for each month, with a letter for each day."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum


class DayMark(StrEnum):
    NONE = "."
    BEGUN = "b"
    WON = "w"
    HELPED = "h"  # won with help
    LOST = "l"


@dataclass
class Days:
    months: dict[str, str] = field(default_factory=dict)
    seen_early: list[str] = field(default_factory=list)  # played before their date

    def mark_of(self, day: str) -> DayMark:
        return DayMark(self._month_of(day)[int(day[8:]) - 1])

    def has_result(self, day: str) -> bool:
        return self.mark_of(day) not in (DayMark.NONE, DayMark.BEGUN)

    def mark(self, day: str, mark: DayMark) -> None:
        """The first result stands."""
        if not self.has_result(day):
            month, number = self._month_of(day), int(day[8:])
            self.months[day[:7]] = month[: number - 1] + mark + month[number:]

    def _month_of(self, day: str) -> str:
        return self.months.get(day[:7], DayMark.NONE * 31)

    def runs(self, as_of: str) -> tuple[int, int]:
        """The run of days won that is still alive, and the longest that there has been."""
        ending_on: dict[int, int] = {}
        for month, marks in sorted(self.months.items()):
            first = datetime.date.fromisoformat(f"{month}-01").toordinal()
            for day, mark in enumerate(marks, first):
                if mark in (DayMark.WON, DayMark.HELPED):
                    ending_on[day] = ending_on.get(day - 1, 0) + 1
        last = datetime.date.fromisoformat(as_of).toordinal() - (not self.has_result(as_of))
        return ending_on.get(last, 0), max(ending_on.values(), default=0)
