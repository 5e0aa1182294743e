"""What a game adds to the ledger, and how it stands among the player's others."""

from contextlib import suppress
from typing import NamedTuple

from ...errors import MoveError
from ...ledger import legacy
from ...ledger.appending import Appender
from ...ledger.games import copy_of, has_row, row_of
from ...ledger.merging import Copy
from ...ledger.rows import Ending, GameResult, score_row
from ...ledger.summary import StaleSummaryError, Summary
from ...ledger.totals import Style, Totals, has_personal_best
from ...messages import Message, say
from ...rules import scoring
from ...rules.game_state import GameState
from .. import findings
from ..entries import Batch, Entry, batch_of, entry_of
from ..findings import Search
from ..game_cache import CachedGame, GameRef, finished_game

__all__ = ["file", "leftover", "review"]


class Honours(NamedTuple):
    """How a game compares with the player's others."""

    medal: Message | None  # the most that there is to celebrate
    personal_best_ms: int | None  # of games like this one, if it was won and they have one
    is_repeat: bool  # of a daily that had a result already


class Filed(NamedTuple):
    batch: Batch | None
    best: int
    honours: Honours


class Leftover(NamedTuple):
    batch: Batch | None  # to be added at the end of the ledger
    past: list[Entry]  # to be merged in, as it has its place already


class Reviewed(NamedTuple):
    next: Search | None
    batch: Batch | None


def file(game: GameRef, summary: str | None, best: int, now_ms: int | None) -> Filed:
    """The game as it is at `now_ms`. Without a time it is in the ledger already."""
    state, at_hand = _with_a_row(game), _summary_at_hand(summary)
    counted, has_figures = at_hand or Summary(), at_hand is not None
    copy = Copy(row_of(state, 0)) if now_ms is None else copy_of(state, now_ms)
    score = best if now_ms is None else scoring.best_after(state, best)
    if now_ms is not None and state.endings == 1:
        Appender(counted, {}).append(copy)

    row, result = copy.row, copy.row.body
    assert isinstance(result, GameResult)
    is_timed = result.ending is Ending.WON and has_personal_best(result.level, result.style)
    times = counted.totals.get(f"{result.level}/{result.style}", Totals()).best_ms
    best_ms = min(times, default=None) if is_timed else None
    is_repeat = counted.style_of(row.id, result) is Style.REPEAT
    wins = sum(totals.won for totals in counted.totals.values())
    days = counted.days.run_up_to(result.day) if result.day and not is_repeat else 0
    medals = [
        (wins == 1 and has_figures, say("medal.first-win")),
        (score > best, say("medal.best-score")),
        (best_ms == result.ms and has_figures, say("medal.personal-best")),
        (days > 1, say("medal.days", days=days)),
    ]
    earned = [medal for is_due, medal in medals if is_due and result.ending is Ending.WON]
    honours = Honours(earned[0] if earned else None, best_ms, is_repeat)
    return Filed(None if now_ms is None else _batch(state, copy, best), score, honours)


def leftover(game: GameRef, summary: str | None, ended_ms: int | None) -> Leftover:
    """A saved game that an earlier release had yet to put into its history.

    A journal has counted it if it has a game of its category from that time or later.
    """
    state = _with_a_row(game)
    assert state.setup.identity is not None
    row, record = copy_of(state, ended_ms or state.setup.identity.date)
    if state.endings != 1:
        return Leftover(_batch(state, Copy(row, record), 0), [])
    result = row.body
    assert isinstance(result, GameResult)
    totals = Summary.loads(summary).totals.get(legacy.category_of(state), Totals())
    result = result._replace(in_balance=totals.last_played >= (ended_ms or 0))
    past = Copy(row._replace(body=result, order=row.at), record)
    return Leftover(None, [entry_of(past), *_batch(state, past, 0).entries[1:]])


def review(game: GameRef, search: Search | None, now_ms: int) -> Reviewed:
    """The causes of a loss and of long pauses, and puzzles from the misses."""
    found = findings.advance(finished_game(game), search, now_ms)
    return Reviewed(None, found) if isinstance(found, Batch) else Reviewed(found, None)


def _with_a_row(game: GameRef) -> GameState:
    state = CachedGame.named_by(game).state
    if not (has_row(state) and state.setup.identity):
        raise MoveError(say("error.not-ended"))
    return state


def _summary_at_hand(text: str | None) -> Summary | None:
    """The end of a game must not wait for the rows to be folded again."""
    with suppress(StaleSummaryError):
        return Summary.loads(text)
    return None


def _batch(state: GameState, copy: Copy, best: int) -> Batch:
    score = scoring.best_after(state, best)
    copies = [copy, Copy(score_row(score))] if score > best else [copy]
    return batch_of(copies, amends=copy.row.id if state.endings > 1 else None)
