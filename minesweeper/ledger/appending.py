"""Add what has just been played to the end of the ledger.

A row's order is its time, so that the games of two browsers interleave as they were played. But it
is always after the rows that this browser has, whatever its clock says.
"""

from .merging import Copy, merge, pool_notes
from .rows import GameResult, Row
from .summary import LATEST_GAMES, Summary, is_unfinished

_CLOCK_SLACK_MS = 3_600_000


class Appender:
    """`known` must have each stored row that is added to, and `summary.latest` if `is_ahead`."""

    def __init__(self, summary: Summary, known: dict[str, Copy]) -> None:
        self.summary = summary
        self.known = known
        self.changed: dict[str, Copy] = {}

    def append(self, new: Copy) -> None:
        before = self.known.get(new.row.id)
        if is_unfinished(new.row) or new.row.kind == "score":  # these have no place in a sequence
            after = merge(before, new) if before else new
        elif before and not is_unfinished(before.row):
            after = self._amended(before, new)
        else:
            after = new._replace(row=new.row._replace(order=self._next_order(new.row)))
        if after != before:
            self.summary.add(after.row, before.row if before else None)
            self._keep(after)

    def _amended(self, before: Copy, new: Copy) -> Copy:
        """The first ending stands, with its first findings. Anything later is a note on it."""
        game, later, after = before.row.body, new.row.body, before
        if isinstance(game, GameResult) and isinstance(later, GameResult) and _agree(game, later):
            later = later._replace(findings=game.findings or later.findings)
            after = pool_notes(before, Copy(new.row._replace(body=later), new.record))
        return (
            Copy(after.row._replace(deleted=True))
            if new.row.deleted or after.row.deleted
            else after
        )

    def _next_order(self, row: Row) -> int:
        if row.kind == "game" and is_ahead(self.summary, row.at):
            self._bring_back(row.at)
        return max(row.at, self.summary.last_order.get(row.kind, 0) + 1)

    def _bring_back(self, now: int) -> None:
        """Move the games of a clock that ran ahead to just before now, and keep their sequence.

        Otherwise every later game would have to follow them, and so come after all of another
        browser's. If they did not leap from before now to well after, this clock is the wrong one.
        """
        latest, start = self.summary.latest, now - LATEST_GAMES
        ahead = [name for name, order in latest.items() if order >= start]
        has_leapt = len(ahead) < len(latest) and latest[ahead[0]] > now + _CLOCK_SLACK_MS
        if not (has_leapt and self.known.keys() >= set(ahead)):
            return
        for order, name in enumerate(ahead, start):
            row, record = self.known[name]
            latest[name] = self.summary.last_order["game"] = order
            self._keep(Copy(row._replace(order=order), record))

    def _keep(self, copy: Copy) -> None:
        self.known[copy.row.id] = self.changed[copy.row.id] = copy


def _agree(game: GameResult, other: GameResult) -> bool:
    """A game that went on in two browsers may have ended in two ways."""
    same_clicks = game.clicks == other.clicks or game.is_bare
    return (game.ending, game.ms) == (other.ending, other.ms) and same_clicks


def is_ahead(summary: Summary, now: int) -> bool:
    return summary.last_order.get("game", 0) > now + _CLOCK_SLACK_MS
