"""The one rule by which two copies of a row become one.

Copies are ranked, and the first stands. Copies of one result pool their notes, and a deletion
marks the row whichever copy has it. So the order and the number of merges make no difference.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .rows import Balance, Body, Ending, Findings, GameResult, Row, Score
from .totals import Style


class Copy(NamedTuple):
    """A row, with its game's packed record if that is at hand."""

    row: Row
    record: str | None = None


def merge(one: Copy, other: Copy) -> Copy:
    ranks = _rank(one.row), _rank(other.row)
    if ranks[0] == ranks[1]:
        row, record = pool_notes(one, other)
    else:
        row, record = one if ranks[0] < ranks[1] else other
    deleted = one.row.deleted or other.row.deleted
    return Copy(row._replace(deleted=deleted), None if deleted else record)


def union(copies: Iterable[Copy]) -> dict[str, Copy]:
    merged: dict[str, Copy] = {}
    for copy in copies:
        name = copy.row.id
        merged[name] = merge(merged[name], copy) if name in merged else copy
    return merged


def pool_notes(kept: Copy, other: Copy) -> Copy:
    """The result of `kept`, with the notes of both and the longer record."""
    game, more = kept.row.body, other.row.body
    if not (isinstance(game, GameResult) and isinstance(more, GameResult)):
        return kept
    _, record = max((game.progress, kept.record or ""), (more.progress, other.record or ""))
    game = game._replace(
        progress=max(game.progress, more.progress),
        won_after_undo=game.won_after_undo or more.won_after_undo,
        findings=max(game.findings, more.findings, key=_fullness),
    )
    return Copy(kept.row._replace(body=game), record or None)


def _rank(row: Row) -> tuple[tuple[int, ...], int, str]:
    """Lowest for the copy that stands: the fullest, or else the earliest. Text breaks a tie."""
    body = row.body
    lacks = tuple(-amount for amount in _holds(body))
    if isinstance(body, GameResult):
        body = body._replace(progress=0, won_after_undo=False, findings=None)
    return lacks, row.order, row._replace(body=body, deleted=False).dumps()


def _holds(body: Body) -> tuple[int, ...]:
    match body:
        case GameResult(ending=Ending.NONE):
            return 0, body.progress
        case GameResult():
            return 1, not body.is_bare, body.style is Style.REPEAT
        case Balance():
            return (sum(totals.played for totals in body.journal.values()),)
        case Score():
            return (body.best,)
    return ()


def _fullness(findings: Findings | None) -> tuple[int, str]:
    return (len(findings.costs), repr(findings)) if findings else (-1, "")
