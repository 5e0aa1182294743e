"""The best score, statistics and learning as one file, to keep or to carry to another browser."""

from typing import NamedTuple, Self

from ..formats import documents
from ..formats.text import decode
from .learning import Learning
from .statistics import VERSION, Journal, Statistics, read_journals, version_for


class Backup(NamedTuple):
    best: int
    journals: dict[str, Journal]
    learning: Learning

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        fields = documents.load(decode(data), "backup", VERSION)
        learning = Learning.read(fields.part("learning")) if fields.has("learning") else Learning()
        return cls(fields.number("best"), read_journals(fields), learning)


def dumps(best: int, statistics: Statistics, learning: Learning) -> str:
    version = VERSION if learning else version_for(statistics.journals)
    learnt = {"learning": vars(learning)} if learning else {}
    return documents.dump(
        "backup", version, best=best, journals=statistics.plain_journals(), **learnt
    )
