"""Turn a backup, or what an earlier release has stored, into entries of the ledger."""

import json
from contextlib import suppress
from typing import NamedTuple

from ...errors import FormatError, words_of
from ...formats import documents
from ...formats.kinds import Kind, foreign_kind_of, kind_of
from ...formats.limits import MAX_BACKUP_BYTES, MAX_BACKUP_PART_CHARS
from ...ledger import backup, legacy
from ...ledger.merging import Copy, union
from ...messages import Words, say
from ..entries import Entry, entry_of, rows_in

__all__ = ["check", "read", "read_history", "read_store"]

# By the byte-order mark, or else by Python's name.
_LABELS = {"fffe": "utf-16le", "feff": "utf-16be", "utf-16-le": "utf-16le", "utf-16-be": "utf-16be"}


class Encoding(NamedTuple):
    label: str  # as `TextDecoder` knows it


class Entries(NamedTuple):
    entries: list[Entry]


class HistoryGame(NamedTuple):
    entry: Entry
    moves_id: str  # the key of its record in the old database


class History(NamedTuple):
    games: list[HistoryGame]
    unreadable: list[str]  # the ids of those entries
    cause: Words


def check(head: bytes, size: int) -> Encoding:
    """Judge a file by its size and its first bytes, before the page reads all of it."""
    if size > MAX_BACKUP_BYTES:
        raise FormatError(say("error.backup.too-large", megabytes=MAX_BACKUP_BYTES // 10**6))
    if not head:
        raise FormatError(say("error.file.empty"))
    kind = None
    with suppress(FormatError):
        kind = kind_of(head)
    if kind not in (Kind.BACKUP, Kind.JSON):
        what = "game" if kind else foreign_kind_of(head) or "unknown"
        raise FormatError(say("error.backup.other", what=what))
    return Encoding(_LABELS.get(head[:2].hex()) or _LABELS.get(json.detect_encoding(head), "utf-8"))


def read(part: str) -> Entries:
    return Entries(list(map(entry_of, backup.read(part))))


def read_store(name: legacy.Store, text: str) -> Entries:
    return Entries(list(map(entry_of, union(map(Copy, legacy.read_store(name, text))).values())))


def read_history(entries: str, dailies: list[str]) -> History:
    """The old database's entries, as JSON, beside the rows from the old dailies.

    An entry that cannot be read holds up no other.
    """
    readable, unreadable = [], []
    cause: Words = ()
    for fields in documents.parse(entries, "history", MAX_BACKUP_PART_CHARS).parts("entries"):
        try:
            legacy.read_history([fields])
            readable.append(fields)
        except FormatError as error:
            unreadable.append(str(fields.raw.get("id")))
            cause = words_of(error)
    history = legacy.read_history(readable, list(rows_in(dailies)))
    games = [HistoryGame(entry_of(Copy(row)), name) for row, name in history]
    return History(games, unreadable, cause)
