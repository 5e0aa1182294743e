"""All that a player has gathered as one file, to keep or to carry to another browser."""

import re
from typing import NamedTuple, Self

from ..formats import documents
from ..formats.documents import Fields
from ..formats.limits import MAX_BACKUP_CHARS, MAX_DOCUMENT_CHARS
from ..formats.text import decode
from .archive import Entry, Kept
from .dailies import Dailies
from .learning import Learning
from .statistics import VERSION, Journal, Statistics, read_journals, version_for

_PACKED = re.compile(r"[\w-]*", re.ASCII)
_ENTRY_CHARS = 600  # more than any entry takes


class Backup(NamedTuple):
    best: int
    journals: dict[str, Journal]
    learning: Learning
    dailies: Dailies
    games: list[Kept]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        fields = documents.load(decode(data), "backup", VERSION, MAX_BACKUP_CHARS)
        return cls(
            fields.number("best"),
            read_journals(fields),
            Learning.read(fields.part("learning")) if fields.has("learning") else Learning(),
            Dailies.read(fields.part("dailies")) if fields.has("dailies") else Dailies(),
            list(map(_read_game, fields.parts("games"))) if fields.has("games") else [],
        )

    def dumps(self) -> str:
        games = [{"entry": entry.plain(), "packed": packed} for entry, packed in self.games]
        parts = {
            "learning": vars(self.learning) if self.learning else None,
            "dailies": self.dailies.plain() if self.dailies else None,
            "games": games,
        }
        newer = {name: part for name, part in parts.items() if part}
        version = VERSION if newer else version_for(self.journals)
        journals = Statistics(journals=self.journals).plain_journals()
        return documents.dump("backup", version, best=self.best, journals=journals, **newer)


def within_the_limit(games: list[Kept]) -> list[Kept]:
    """Every entry, and the moves of as many games as fit: personal bests, and then the latest."""
    room = MAX_BACKUP_CHARS - MAX_DOCUMENT_CHARS - _ENTRY_CHARS * len(games)
    fitted = []
    for game in sorted(games, key=lambda game: (game.entry.best, game.entry.ended), reverse=True):
        room -= len(game.packed)
        fitted.append(game if room >= 0 else game._replace(packed=""))
    return fitted


def _read_game(fields: Fields) -> Kept:
    packed = fields.get("packed", str)
    if not _PACKED.fullmatch(packed):
        raise fields.damaged("packed")
    return Kept(Entry.read(fields.part("entry")), packed)
