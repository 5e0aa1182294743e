"""Rows of the ledger as the page stores them. It reads the keys, and never the text."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..errors import FormatError
from ..ledger.merging import Copy
from ..ledger.rows import GameResult, Row
from ..ledger.summary import Summary, is_unfinished, list_of

MOST_RECORDS = 2000
_LATEST_DAYS = 7  # more than today and yesterday, since a clock may have run ahead


class StoredRow(NamedTuple):
    id: str
    order: int
    list: str | None
    day: str | None
    deleted: bool
    text: str


class Entry(NamedTuple):
    row: StoredRow
    record: str | None  # None leaves the stored one as it is
    pinned: bool  # the record must not be pruned, as its game has yet to end


class Batch(NamedTuple):
    """What one event adds to the ledger."""

    entries: list[Entry]
    amends: str | None  # the id of a row without which the batch is dropped, as after a reset


class Overview(NamedTuple):
    """The summary, and beside it what the page must know while Python is not up."""

    summary: str
    best: int
    months: dict[str, str]  # see ledger/days.py
    fives: dict[str, str]  # likewise
    runs: dict[str, int]  # of days, up to each of the latest days that count
    lists: dict[str, int]
    games: int
    is_empty: bool
    bests: list[str]  # the ids of the games whose records are never pruned
    best_of: dict[str, str]  # the id of the personal best, by category
    most_records: int  # that are kept beside those
    unreviewed: list[str]


def entry_of(copy: Copy) -> Entry:
    row, record = copy
    day = row.body.day if isinstance(row.body, GameResult) else None
    stored = StoredRow(row.id, row.order, list_of(row), day, row.deleted, row.dumps())
    return Entry(stored, record, is_unfinished(row))


def copy_in(entry: Entry) -> Copy:
    return Copy(Row.loads(entry.row.text), entry.record)


def rows_in(texts: list[str]) -> Iterator[Row]:
    """One that is damaged is passed over, so that it does not hold up all the others."""
    for text in texts:
        with suppress(FormatError):
            yield Row.loads(text)


def batch_of(copies: Iterable[Copy], amends: str | None = None) -> Batch:
    return Batch(list(map(entry_of, copies)), amends)


def overview_of(summary: Summary) -> Overview:
    games = sum(totals.played for totals in summary.totals.values())
    return Overview(
        summary.dumps(),
        summary.best,
        summary.days.months,
        summary.days.fives,
        summary.days.latest_runs(_LATEST_DAYS),
        summary.lists,
        games,
        not (games or summary.last_order),
        list(summary.bests),
        {category: name for category, name in summary.best_of.items() if name in summary.bests},
        MOST_RECORDS,
        summary.unreviewed,
    )
