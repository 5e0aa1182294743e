"""Rows from the stores and the backups that were there before the ledger. These are only read."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum

from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_NUMBER
from ..rules.game_state import GameState
from .games import style_of
from .rows import (
    MAX_ID_CHARS,
    Balance,
    Ending,
    Findings,
    GameResult,
    LessonDone,
    Puzzle,
    Row,
    Try,
    lesson_row,
    puzzle_row,
)
from .totals import DAILY, LISTED_LEVELS, Style, read_journal

_LATER_ENDING = re.compile(r"(\w+)-(\d{1,5})")


def category_of(state: GameState) -> str:
    """Where a journal would have counted this game."""
    first = state.as_it_first_ended()
    if state.setup.day:
        return f"{DAILY}/{Style.HELPED if first.helped else Style.KNOWN}"
    return f"{state.setup.level}/{style_of(first)}"


class Store(StrEnum):
    STATISTICS = "statistics"
    LEARNING = "learning"
    DAILIES = "dailies"


def read_store(name: Store, text: str) -> list[Row]:
    """A value from `localStorage`."""
    kind, version, read = {
        Store.STATISTICS: ("history", 2, read_journals),
        Store.LEARNING: ("progress", 1, read_learning),
        Store.DAILIES: ("dailies", 1, read_dailies),
    }[name]
    return list(read(documents.load(text, kind, version)))


def read_journals(fields: Fields) -> Iterator[Row]:
    journals = fields.part("journals")
    for name in journals.raw:
        yield Row(_checked(journals, f"balance/{name}"), Balance(read_journal(journals.part(name))))


def read_learning(fields: Fields) -> Iterator[Row]:
    for name in fields.get("lessons", list):
        yield lesson_row(LessonDone.read(fields.alike({"name": name})).name)
    logs = fields.part("tries")
    for technique in logs.raw:
        for entry in logs.get(technique, list):
            named = _named(logs, technique, entry, "at", "answer")
            attempt, at = (
                Try.read(logs.alike(named.raw | {"technique": technique})),
                named.number("at"),
            )
            yield Row(f"try/{at}/{attempt.technique}/{attempt.answer}", attempt, at, at)
    for order, entry in enumerate(fields.get("puzzles", list), 1):
        named = _named(fields, "puzzles", entry, "technique", "diagram")
        puzzle = Puzzle.read(fields.alike(named.raw | {"player": ""}))
        yield puzzle_row(puzzle)._replace(order=order)


def read_dailies(fields: Fields) -> Iterator[Row]:
    """Each gives way to its game's row from the history, if there is one."""
    days = fields.part("days")
    for day in days.raw:
        if not documents.is_date(day):
            raise days.damaged(day)
        first = days.part(day)
        ending, ms = first.choice("ending", Ending), first.number("ms")
        game = GameResult(DAILY, Style.KNOWN, day, ending, ms, 0, 0, ending is not Ending.NONE)
        at = min(first.number("began") + ms, MAX_NUMBER)
        yield Row(_checked(first, first.get("game", str)), game, at, at)


def read_history(entries: list[Fields], dailies: Sequence[Row] = ()) -> list[tuple[Row, str]]:
    """A row for each game, with the id of the entry that has its longest record.

    An ending after an undo had an entry of its own, under the game's id and its number.
    """
    results = {
        game.day: row.id
        for row in dailies
        if isinstance(game := row.body, GameResult) and game.ending is not Ending.NONE
    }
    endings: dict[str, list[tuple[int, str, Row]]] = {}
    for fields in entries:
        row = _read_entry(fields)
        later = _LATER_ENDING.fullmatch(row.id)
        name, number = (later[1], int(later[2])) if later else (row.id, 1)
        endings.setdefault(name, []).append((number, row.id, row))
    games = []
    for name, found in endings.items():
        (_, _, first), (number, entry, last) = (pick(found, key=_number) for pick in (min, max))
        game, final = first.body, last.body
        assert isinstance(game, GameResult)
        assert isinstance(final, GameResult)
        if number > 1:  # only a loss can be undone, even if its entry has been deleted
            game = game._replace(ending=Ending.LOST, won_after_undo=final.ending is Ending.WON)
        if results.get(game.day, name) != name:
            game = game._replace(style=Style.REPEAT)
        games.append((first._replace(id=name, body=game._replace(progress=number)), entry))
    return games


def _number(ending: tuple[int, str, Row]) -> int:
    return ending[0]


def _read_entry(fields: Fields) -> Row:
    fields.check_version(1)
    if (level := fields.get("level", str)) not in LISTED_LEVELS:
        raise fields.damaged("level")
    game = GameResult(
        level,
        fields.choice("kind", Style),
        fields.date("day") if fields.has("day") else None,
        Ending.WON if fields.get("won", bool) else Ending.LOST,
        fields.number("ms"),
        fields.number("solved"),
        fields.number("clicks", low=1),
        in_balance=True,
        was_best=fields.get("best", bool),
        findings=Findings.read(fields),
    )
    ended = fields.number("ended")
    return Row(_checked(fields, fields.get("id", str)), game, ended, ended)


def _named(fields: Fields, name: str, entry: object, *parts: str) -> Fields:
    if not (isinstance(entry, list) and len(entry) == len(parts)):
        raise fields.damaged(name)
    return fields.alike(dict(zip(parts, entry, strict=True)))


def _checked(fields: Fields, row_id: str) -> str:
    if not 0 < len(row_id) <= MAX_ID_CHARS:
        raise fields.damaged("id")
    return row_id
