"""What the history shows: whether the player is getting better, and what holds them back."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..core.settings import CUSTOM
from ..rules.scoring import to_seconds
from ..solver.proofs import Technique
from .archive import Entry, Loss
from .statistics import TIMED_KINDS

MOST_POINTS = 40
_COMPARED_WINS = 10


class Measure(StrEnum):
    SECONDS = "seconds"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class Point(NamedTuple):
    ended: int
    value: float


class Trend(NamedTuple):
    """`first` and `last` are the medians of the first and the latest few wins."""

    measure: Measure
    points: list[Point]
    first: float
    last: float


class LossCount(NamedTuple):
    loss: Loss
    games: int


class Weakness(NamedTuple):
    technique: Technique
    games: int  # lost by missing it
    seconds: int  # spent looking for it


class Insights(NamedTuple):
    level: str | None  # of the trends, since times on different levels cannot be compared
    wins: int
    compared: int  # the wins at each end, behind `first` and `last`
    trends: list[Trend]
    losses: list[LossCount]
    weaknesses: list[Weakness]


_MEASURES: dict[Measure, Callable[[Entry], float]] = {
    Measure.SECONDS: lambda win: to_seconds(win.ms),
    Measure.SPEED: lambda win: 1000 * win.solved / win.ms,
    Measure.EFFICIENCY: lambda win: win.solved / max(win.clicks, 1),
}


def insights_of(entries: Sequence[Entry]) -> Insights:
    own = [entry for entry in entries if entry.won and entry.ms and _is_own_work(entry)]
    level = next((level for level, _ in Counter(win.level for win in own).most_common(1)), None)
    wins = sorted((win for win in own if win.level == level), key=lambda win: win.ended)
    compared = min(_COMPARED_WINS, len(wins) // 2)
    trends = [_trend(measure, wins, compared) for measure in Measure if compared]
    lost = Counter(entry.loss for entry in entries)
    losses = [LossCount(loss, lost[loss]) for loss in Loss]
    return Insights(level, len(wins), compared, trends, losses, _weaknesses(entries))


def _is_own_work(entry: Entry) -> bool:
    """Without help, on a board that was new to the player and of a level's size."""
    return entry.level != CUSTOM and (
        entry.kind in TIMED_KINDS or (entry.level, entry.kind) == ("daily", "known")
    )


def _trend(measure: Measure, wins: list[Entry], compared: int) -> Trend:
    values = list(map(_MEASURES[measure], wins))
    each = -(-len(wins) // MOST_POINTS)
    points = [
        Point(wins[min(at + each, len(wins)) - 1].ended, _median(values[at : at + each]))
        for at in range(0, len(wins), each)
    ]
    return Trend(measure, points, _median(values[:compared]), _median(values[-compared:]))


def _median(values: list[float]) -> float:
    ranked = sorted(values)
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2


def _weaknesses(entries: Sequence[Entry]) -> list[Weakness]:
    """The costliest first. A guess is no weakness, since no practice would have avoided it."""
    games = Counter(entry.missed for entry in entries)
    ms: Counter[Technique] = Counter()
    for entry in entries:
        ms.update(dict(entry.costs))
    found = [Weakness(each, games[each], ms[each] // 1000) for each in Technique]
    costly = [
        it for it in found if (it.games or it.seconds) and it.technique is not Technique.GUESS
    ]
    return sorted(costly, key=lambda it: (-it.games, -it.seconds))
