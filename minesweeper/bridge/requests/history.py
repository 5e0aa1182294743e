"""The history of finished games, and the calendar of daily boards."""

from contextlib import suppress
from typing import NamedTuple

from ...coach.pauses import longest_pauses, pause_before
from ...coach.puzzles import practised_as
from ...coach.review import Judge, Mark
from ...coach.verdict import Hindsight, verdict_on_loss
from ...errors import FormatError, TooComplexError
from ...exchange.boasts import Boast, boast_of
from ...formats import fragments
from ...history.archive import Cost, Entry, Kept, Loss, entry_of
from ...history.dailies import Ending
from ...history.insights import Insights, insights_of
from ...messages import say
from ...rules.course import Course, Status
from ...rules.sources import day_number
from ..ledger import Ledger, Stores
from ..tickets import Ticket, finished_game
from .replay import ReplayStart, replay_of

__all__ = ["boast", "calendar", "file", "insights", "replay", "weigh"]

_LOSSES = {Mark.MISTAKE: Loss.MISTAKE, Mark.NEEDLESS: Loss.NEEDLESS, Mark.FORCED: Loss.LUCK}
_PAUSES_WEIGHED = 30
_PAUSES_PER_SLICE = 3
_LONGEST_PAUSE_MS = 60_000  # beyond this the player was not thinking, but away


class Weighed(NamedTuple):
    entry: Entry
    next: int | None  # the pause to go on from


class Day(NamedTuple):
    day: str
    game: str
    ending: Ending
    ms: int


class Calendar(NamedTuple):
    days: list[Day]
    run: int
    longest_run: int


def file(game: Ticket, stores: Stores, ended_ms: int) -> Kept:
    """What to keep of a finished game. `weigh` then adds what its pauses cost."""
    course = finished_game(game)
    entry = entry_of(course, ended_ms, Ledger(stores).statistics)
    if course.status is Status.LOST:
        loss = _LOSSES.get(Judge(course).judge(len(course.moves) - 1).mark)
        missed = verdict_on_loss(course).technique
        entry = entry._replace(loss=loss, missed=missed and practised_as(missed))
    return Kept(entry, fragments.pack(course.dumps()))


def weigh(game: Ticket, entry: Entry, first: int) -> Weighed:
    """Charge each of the next few long pauses to the simplest technique that gave a move."""
    course = finished_game(game)
    pauses, after = longest_pauses(course, _PAUSES_WEIGHED), first + _PAUSES_PER_SLICE
    costs = []
    for step in pauses[first:after]:
        with suppress(TooComplexError):
            technique = practised_as(Hindsight(course, step).way_on()[0])
            costs.append(Cost(technique, min(pause_before(course, step), _LONGEST_PAUSE_MS)))
    return Weighed(entry.plus(costs), after if after < len(pauses) else None)


def insights(entries: list[Entry]) -> Insights:
    return insights_of(entries)


def replay(packed: str) -> ReplayStart:
    return replay_of(_unpacked(packed), own=False)


def boast(packed: str, title: str) -> Boast:
    return boast_of(_unpacked(packed), title)


def calendar(stores: Stores, as_of: str) -> Calendar:
    day_number(as_of)
    dailies = Ledger(stores).dailies
    days = [Day(day, first.game, first.ending, first.ms) for day, first in dailies.days.items()]
    return Calendar(days, *dailies.runs(as_of))


def _unpacked(packed: str) -> Course:
    if not packed:
        raise FormatError(say("error.moves-not-kept"))
    return Course.loads(fragments.unpack(packed))
