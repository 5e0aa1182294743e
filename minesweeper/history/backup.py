"""The best score and the statistics as one file, to keep or to carry to another browser."""

from typing import NamedTuple, Self

from ..formats import documents
from ..formats.text import decode
from .statistics import VERSION, Journal, Statistics, read_journals, version_for


class Backup(NamedTuple):
    best: int
    journals: dict[str, Journal]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        fields = documents.load(decode(data), "backup", VERSION)
        return cls(fields.number("best"), read_journals(fields))


def dumps(best: int, statistics: Statistics) -> str:
    return documents.dump(
        "backup", version_for(statistics.journals), best=best, journals=statistics.plain_journals()
    )
