"""The first try at each daily board, which is the one that counts."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from ..formats import documents
from ..formats.documents import Fields
from ..rules.course import Course, Status
from ..rules.record import MAX_ID_CHARS, Origin

VERSION = 1


class Ending(StrEnum):
    NONE = "none"
    WON = "won"
    LOST = "lost"


class FirstTry(NamedTuple):
    began: int  # in milliseconds since 1970
    game: str  # its id
    ending: Ending
    ms: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        game = fields.get("game", str)
        if len(game) > MAX_ID_CHARS:
            raise fields.damaged("game")
        return cls(
            fields.number("began"), game, fields.choice("ending", Ending), fields.number("ms")
        )


@dataclass
class Dailies:
    days: dict[str, FirstTry] = field(default_factory=dict)

    @classmethod
    def loads(cls, text: str | None) -> Self:
        return cls() if text is None else cls.read(documents.load(text, "dailies", VERSION))

    @classmethod
    def read(cls, fields: Fields) -> Self:
        days = fields.part("days")
        for day in days.raw:
            if not documents.is_date(day):
                raise days.damaged(day)
        return cls({day: FirstTry.read(days.part(day)) for day in days.raw})

    def __bool__(self) -> bool:
        return bool(self.days)

    def plain(self) -> dict[str, object]:
        return {"days": {day: first._asdict() for day, first in sorted(self.days.items())}}

    def dumps(self) -> str:
        return documents.dump("dailies", VERSION, **self.plain())

    def count(self, course: Course, now_ms: int) -> None:
        """A try begins with its first reveal, so that restarting cannot replace a bad one."""
        origin, day, identity = course.setup.origin, course.setup.day, course.setup.identity
        if origin is not Origin.DAILY or not (day and identity and course.has_begun):
            return
        first = self.days.setdefault(day, FirstTry(now_ms, identity.id, Ending.NONE, 0))
        if first.game == identity.id and first.ending is Ending.NONE and course.over:
            ending = Ending.WON if course.status is Status.WON else Ending.LOST
            self.days[day] = first._replace(ending=ending, ms=course.elapsed_ms)

    def merge(self, other: "Dailies") -> None:
        """The earlier try stands, and of two copies of one try, the one that has ended."""
        for day, first in other.days.items():
            both = first, self.days.get(day, first)
            self.days[day] = min(both, key=lambda it: (it.began, it.ending is Ending.NONE, it.game))

    def runs(self, as_of: str) -> tuple[int, int]:
        """The run of days won that is still alive, and the longest that there has been."""
        won = sorted(
            datetime.date.fromisoformat(day).toordinal()
            for day, first in self.days.items()
            if first.ending is Ending.WON
        )
        ending_on: dict[int, int] = {}
        for day in won:
            ending_on[day] = ending_on.get(day - 1, 0) + 1
        now = datetime.date.fromisoformat(as_of).toordinal()
        is_open = as_of not in self.days or self.days[as_of].ending is Ending.NONE
        return ending_on.get(now - is_open, 0), max(ending_on.values(), default=0)
