"""Keep the ledger: add to it, merge other rows into it, and fold them."""

from typing import NamedTuple

from ...ledger import merging
from ...ledger.appending import Appender, is_ahead
from ...ledger.merging import Copy
from ...ledger.rows import Row
from ...ledger.summary import Summary
from ..entries import Batch, Entry, Overview, batch_of, copy_in, entry_of, overview_of, rows_in

__all__ = ["append", "delete", "fold", "merge"]


class Appended(NamedTuple):
    entries: list[Entry]
    overview: Overview
    wanted: list[str]  # the ids of further rows that should have been among the known


class Merged(NamedTuple):
    entries: list[Entry]


def append(summary: str | None, known: list[str] | None, batches: list[Batch]) -> Appended:
    """`known` has the stored rows that the batches name, or is None if they cannot be read."""
    counted = Summary.loads(summary)
    appender = Appender(counted, {row.id: Copy(row) for row in rows_in(known or [])})
    wanted: list[str] = []
    for entries, amends in batches:
        copies = list(map(copy_in, entries))
        for copy in copies if amends is None or amends in appender.known else []:
            row = copy.row
            if row.kind == "game" and is_ahead(counted, row.at):
                wanted += (name for name in counted.latest if name not in appender.known)
            # It may have been stored just before its tab was closed.
            is_counted = known is None and row.id in counted.latest and row.id not in appender.known
            if not is_counted:
                appender.append(copy)
    return Appended(list(map(entry_of, appender.changed.values())), overview_of(counted), wanted)


def merge(known: list[str], entries: list[Entry]) -> Merged:
    """Each entry, merged with the known row of its id."""
    copies = [*map(Copy, rows_in(known)), *map(copy_in, entries)]
    return Merged(list(map(entry_of, merging.union(copies).values())))


def fold(summary: str | None, rows: list[str]) -> Overview:
    """The summary, with these further rows in their order."""
    counted = Summary.loads(summary)
    for row in rows_in(rows):
        counted.add(row)
    return overview_of(counted)


def delete(row: str) -> Batch:
    marked = Row.loads(row)._replace(deleted=True)
    return batch_of([Copy(marked)], amends=marked.id)
