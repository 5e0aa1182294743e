"""What the games show: whether the player is getting better, and what holds them back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from ..rules.scoring import to_seconds
from ..solver.proofs import Technique
from .gaps import Gaps
from .rows import Findings, Loss

MOST_POINTS = 40
_COMPARED_WINS = 10
_FEWEST_MOVES_TO_TELL = 5


class Measure(StrEnum):
    SECONDS = "seconds"
    SPEED = "speed"
    EFFICIENCY = "efficiency"


class Wins(NamedTuple):
    """The sums over some wins in a row, and the time of the last."""

    at: int
    games: int
    ms: int
    solved: int
    clicks: int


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


class GapTrend(NamedTuple):
    technique: Technique
    moves: int
    ms: int  # the usual gap before one of them
    points: list[Point]


class Insights(NamedTuple):
    level: str | None  # of the trends, since times on different levels cannot be compared
    wins: int
    compared: int  # the wins at each end, behind `first` and `last`
    trends: list[Trend]
    losses: list[LossCount]
    weaknesses: list[Weakness]
    gaps: list[GapTrend]
    slowest: Technique | None  # of those that have come up often enough to tell


@dataclass
class LevelSums:
    """All that the insights need of one level. Each list holds the fields of `Wins`."""

    points: list[list[int]] = field(default_factory=list)
    first: list[list[int]] = field(default_factory=list)
    latest: list[list[int]] = field(default_factory=list)
    losses: dict[str, int] = field(default_factory=dict)
    missed: dict[str, int] = field(default_factory=dict)
    thought_ms: dict[str, int] = field(default_factory=dict)
    gaps: dict[str, Gaps] = field(default_factory=dict)  # by technique

    @classmethod
    def of(cls, raw: dict[str, Any]) -> Self:
        """From its fields, as JSON gives them back."""
        sums = cls(**raw)
        sums.gaps = {name: Gaps(**it) for name, it in raw["gaps"].items()}
        return sums

    @property
    def wins(self) -> int:
        return sum(Wins(*point).games for point in self.points)

    def add_win(self, win: Wins) -> None:
        """Once there are too many points, each two become one. So the size stays the same."""
        self.first = [*self.first, list(win)][:_COMPARED_WINS]
        self.latest = [*self.latest, list(win)][-_COMPARED_WINS:]
        points = self.points
        if len(points) == MOST_POINTS and _games_in(points[-1]) == _games_in(points[0]):
            points[:] = map(_joined, points[::2], points[1::2])
        if points and _games_in(points[-1]) < _games_in(points[0]):
            points[-1] = _joined(points[-1], list(win))
        else:
            points.append(list(win))

    def add_findings(self, at: int, findings: Findings) -> None:
        for counts, name in ((self.losses, findings.loss), (self.missed, findings.missed)):
            if name:
                counts[name] = counts.get(name, 0) + 1
        for technique, ms in findings.costs:
            self.thought_ms[technique] = self.thought_ms.get(technique, 0) + ms
        for gap in findings.gaps:
            self.gaps.setdefault(gap.technique, Gaps()).add(at, gap)


def _games_in(point: list[int]) -> int:
    return point[1]


def _joined(earlier: list[int], later: list[int]) -> list[int]:
    return [later[0], *map(sum, zip(earlier[1:], later[1:], strict=True))]


_MEASURES: dict[Measure, Callable[[Wins], float]] = {
    Measure.SECONDS: lambda wins: to_seconds(wins.ms // wins.games),
    Measure.SPEED: lambda wins: 1000 * wins.solved / wins.ms,
    Measure.EFFICIENCY: lambda wins: wins.solved / wins.clicks,
}


def insights_of(levels: dict[str, LevelSums]) -> Insights:
    """The trends are those of the level that was won most, and the gaps of the one played most."""
    level = max(sorted(levels), key=lambda name: levels[name].wins, default="")
    sums = levels.get(level, LevelSums())
    compared = min(_COMPARED_WINS, sums.wins // 2)
    trends = [_trend(measure, sums, compared) for measure in Measure if compared]
    lost = _total([each.losses for each in levels.values()])
    losses = [LossCount(loss, lost[loss]) for loss in Loss]
    weaknesses = _weaknesses(list(levels.values()))
    gaps = max(map(_gaps, (levels[name] for name in sorted(levels))), key=_moves_in, default=[])
    told = [it for it in gaps if it.moves >= _FEWEST_MOVES_TO_TELL]
    slowest = max(told, key=lambda it: it.ms).technique if told else None
    named = level if sums.wins else None
    return Insights(named, sums.wins, compared, trends, losses, weaknesses, gaps, slowest)


def _gaps(sums: LevelSums) -> list[GapTrend]:
    return [
        GapTrend(technique, gaps.moves, gaps.usual_ms, [Point(*it) for it in gaps.over_time])
        for technique in Technique
        if (gaps := sums.gaps.get(technique))
    ]


def _moves_in(gaps: list[GapTrend]) -> int:
    return sum(it.moves for it in gaps)


def _trend(measure: Measure, sums: LevelSums, compared: int) -> Trend:
    def value(point: list[int]) -> float:
        return _MEASURES[measure](Wins(*point))

    points = [Point(Wins(*point).at, value(point)) for point in sums.points]
    ends = sums.first[:compared], sums.latest[-compared:]
    first, last = (_median(list(map(value, wins))) for wins in ends)
    return Trend(measure, points, first, last)


def _median(values: list[float]) -> float:
    ranked = sorted(values)
    return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2


def _weaknesses(levels: list[LevelSums]) -> list[Weakness]:
    """The costliest first. A guess is no weakness, since no practice would have avoided it."""
    games, ms = _total([it.missed for it in levels]), _total([it.thought_ms for it in levels])
    found = [Weakness(each, games[each], ms[each] // 1000) for each in Technique]
    costly = [
        it for it in found if (it.games or it.seconds) and it.technique is not Technique.GUESS
    ]
    return sorted(costly, key=lambda it: (-it.games, -it.seconds))


def _total(counts: list[dict[str, int]]) -> Counter[str]:
    return sum(map(Counter, counts), Counter())
