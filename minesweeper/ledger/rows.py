"""The rows of the ledger, and their JSON, which is the same in the database and in a backup."""

import hashlib
import json
import re
from enum import StrEnum
from typing import Any, NamedTuple, Self

from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER
from ..formats.text import plain_name
from ..solver.proofs import Technique
from .days import PUZZLES_A_DAY
from .totals import LISTED_LEVELS, Style, Totals, read_journal

VERSION = 1
MAX_ID_CHARS = 250

_DIAGRAM = re.compile(r"[0-8#F* ]{1,1000}")
_as_json = json.JSONEncoder(separators=(",", ":"), default=vars).encode


class Source(StrEnum):
    OWN = "own"
    REPLAY = "replay"  # someone's game from another program


class Ending(StrEnum):
    NONE = "none"
    WON = "won"
    LOST = "lost"


class Loss(StrEnum):
    MISTAKE = "mistake"
    NEEDLESS = "needless"
    LUCK = "luck"


class Answer(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    SLIP = "slip"  # in a game, and not in practice


class SeriesKind(StrEnum):
    LADDER = "ladder"
    FIVE = "five"
    RUN = "run"
    TIMED_RUN = "timed-run"
    DRILL = "drill"  # one technique against the clock
    PRACTICE = "practice"
    GIVEN = "given"  # by a host page; it leaves no row


class Cost(NamedTuple):
    """The time of the pauses in which this technique was the simplest way on."""

    technique: Technique
    ms: int


class Gap(NamedTuple):
    """The median time before the moves that needed this technique."""

    technique: Technique
    moves: int
    ms: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        technique = fields.choice("technique", Technique)
        return cls(technique, fields.number("moves", low=1), fields.number("ms", low=1))


class Findings(NamedTuple):
    """What the coach found in a game."""

    loss: Loss | None  # None for a win, and for a loss that was too complex to judge
    missed: Technique | None  # by the move that lost
    costs: list[Cost]
    gaps: tuple[Gap, ...] = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(
            fields.choice("loss", Loss) if fields.has("loss") else None,
            fields.choice("missed", Technique) if fields.has("missed") else None,
            [
                Cost(cost.choice("technique", Technique), cost.number("ms"))
                for cost in fields.parts("costs")
            ],
            tuple(map(Gap.read, fields.parts("gaps") if fields.has("gaps") else [])),
        )

    def plain(self) -> dict[str, object]:
        costs, gaps = ([it._asdict() for it in each] for each in (self.costs, self.gaps))
        return {"loss": self.loss, "missed": self.missed, "costs": costs} | (
            {"gaps": gaps} if gaps else {}
        )


class GameResult(NamedTuple):
    """A game as it first ended, or a daily that has begun."""

    level: str
    style: Style
    day: str | None
    ending: Ending
    ms: int
    solved: int  # of the 3BV
    clicks: int
    in_balance: bool = False  # a journal has counted it
    was_best: bool = False  # of such a game: it was a personal best
    # The rest are notes, which may be added later.
    progress: int = 0  # grows with the record, so that of two copies the longer is known
    won_after_undo: bool = False
    findings: Findings | None = None

    @property
    def is_bare(self) -> bool:
        """Of a daily from an earlier release, only the ending and the time may be known."""
        return not self.clicks

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if (level := fields.get("level", str)) not in LISTED_LEVELS:
            raise fields.damaged("level")
        return cls(
            level,
            fields.choice("style", Style),
            fields.date("day") if fields.has("day") else None,
            fields.choice("ending", Ending),
            fields.number("ms"),
            fields.number("solved"),
            fields.number("clicks"),
            fields.flag("in_balance"),
            fields.flag("was_best"),
            fields.number("progress"),
            fields.flag("won_after_undo"),
            Findings.read(fields.part("findings")) if fields.has("findings") else None,
        )


class Try(NamedTuple):
    """A first answer to a puzzle, or a slip in a game."""

    technique: Technique
    answer: Answer
    series: SeriesKind | None = None
    rung: int | None = None
    day: str | None = None  # of the five
    place: int | None = None  # among the five, or how many a run has solved with this answer

    @classmethod
    def read(cls, fields: Fields) -> Self:
        day = fields.date("day") if fields.has("day") else None
        most = PUZZLES_A_DAY - 1 if day else MAX_NUMBER
        return cls(
            fields.choice("technique", Technique),
            fields.choice("answer", Answer),
            fields.choice("series", SeriesKind) if fields.has("series") else None,
            fields.number("rung") if fields.has("rung") else None,
            day,
            fields.number("place", high=most) if day or fields.has("place") else None,
        )


class Puzzle(NamedTuple):
    """A position that was missed, which waits in practice until its row is marked as deleted."""

    technique: Technique
    diagram: str
    player: str = ""  # of a replay
    from_run: bool = False

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if not _DIAGRAM.fullmatch(diagram := fields.get("diagram", str)):
            raise fields.damaged("diagram")
        player = plain_name(fields.get("player", str))
        return cls(fields.choice("technique", Technique), diagram, player, fields.flag("from_run"))


class LessonDone(NamedTuple):
    name: str

    @classmethod
    def read(cls, fields: Fields) -> Self:
        if not re.fullmatch(r"[\w-]{1,40}", name := fields.get("name", str)):
            raise fields.damaged("name")
        return cls(name)


class Score(NamedTuple):
    """The best score, so that it is saved or refused together with the other rows."""

    best: int

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.number("best"))


class Balance(NamedTuple):
    """One browser's totals from before there were rows."""

    journal: dict[str, Totals]

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(read_journal(fields.part("journal")))


Body = GameResult | Try | Puzzle | LessonDone | Score | Balance
_BODIES: dict[str, type[Body]] = {
    "game": GameResult,
    "try": Try,
    "puzzle": Puzzle,
    "lesson": LessonDone,
    "score": Score,
    "balance": Balance,
}
_KINDS = {body: kind for kind, body in _BODIES.items()}


class Row(NamedTuple):
    id: str
    body: Body
    at: int = 0  # by the device's clock, in milliseconds since 1970
    order: int = 0  # its place among the rows of its kind; see appending.py
    source: Source = Source.OWN
    deleted: bool = False

    @property
    def kind(self) -> str:
        return _KINDS[type(self.body)]

    @classmethod
    def loads(cls, text: str) -> Self:
        return cls.read(documents.parse(text, "history"))

    @classmethod
    def read(cls, fields: Fields) -> Self:
        fields.check_version(VERSION)
        if not 0 < len(name := fields.get("id", str)) <= MAX_ID_CHARS:
            raise fields.damaged("id")
        if not (body := _BODIES.get(fields.get("kind", str))):
            raise fields.damaged("kind")
        times = fields.number("at"), fields.number("order")
        # A balance opens the fold, so it has no place among the games.
        at, order = (0, 0) if body is Balance else times
        source, deleted = fields.choice("source", Source), fields.flag("deleted")
        return cls(name, body.read(fields), at, order, source, deleted)

    def dumps(self) -> str:
        fields: dict[str, Any] = {"version": VERSION, "kind": self.kind, **self._asdict()}
        fields |= fields.pop("body")._asdict()
        if findings := fields.get("findings"):
            fields["findings"] = findings.plain()
        return _as_json(
            {name: it for name, it in fields.items() if not (it is None or it is False)}
        )


# The id of each of these follows from its content, so two browsers give it the same row.


def score_row(best: int) -> Row:
    return Row("score/best", Score(best))


def lesson_row(name: str, at: int = 0) -> Row:
    return Row(f"lesson/{name}", LessonDone(name), at)


def puzzle_row(puzzle: Puzzle, at: int = 0, source: Source = Source.OWN) -> Row:
    digest = hashlib.sha256(f"{puzzle.technique} {puzzle.diagram}".encode()).hexdigest()
    return Row(f"puzzle/{digest[:16]}", puzzle, at, source=source)
