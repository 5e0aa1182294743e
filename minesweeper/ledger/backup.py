"""Read a backup. A large one comes in parts, each of which is a backup with some of its rows."""

import re

from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_BACKUP_PART_CHARS
from . import legacy
from .merging import Copy, union
from .rows import Row, score_row

VERSION = 3

_PACKED = re.compile(r"[\w-]*", re.ASCII)


def read(text: str) -> list[Copy]:
    fields = documents.load(text, "backup", VERSION, MAX_BACKUP_PART_CHARS)
    best = fields.number("best")
    copies = _with_rows(fields) if fields.number("version") == VERSION else _with_journals(fields)
    return list(union([*copies, Copy(score_row(best))] if best else copies).values())


def _with_rows(fields: Fields) -> list[Copy]:
    return [
        Copy(Row.read(item.part("row")), _packed(item, "record")) for item in fields.parts("rows")
    ]


def _with_journals(fields: Fields) -> list[Copy]:
    """Versions 1 and 2."""
    rows = list(legacy.read_journals(fields))
    if fields.has("learning"):
        rows += legacy.read_learning(fields.part("learning"))
    if fields.has("dailies"):
        rows += legacy.read_dailies(fields.part("dailies"))
    games = fields.parts("games") if fields.has("games") else []
    history = legacy.read_history([game.part("entry") for game in games], rows)
    records = {game.part("entry").get("id", str): _packed(game, "packed") for game in games}
    return [*map(Copy, rows), *(Copy(row, records[entry]) for row, entry in history)]


def _packed(fields: Fields, name: str) -> str | None:
    packed = fields.optional(name, str)
    if packed and not _PACKED.fullmatch(packed):
        raise fields.damaged(name)
    return packed or None
