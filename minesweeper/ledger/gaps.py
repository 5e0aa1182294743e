"""The usual gap before a move that needs a technique, and how that has changed.

Games are pooled by the logarithm of their median, so that one long think moves it little. They lie
in spans of time, which double whenever there are too many. So their order makes no difference.
"""

from dataclasses import dataclass, field
from math import exp, log

from .rows import Gap

_MOST_SPANS = 16
_PRECISION = 1000


@dataclass
class Gaps:
    doublings: int = 0
    # The latest time in each span, its moves, and the sum of their logarithms.
    spans: list[list[int]] = field(default_factory=list)

    def add(self, at: int, gap: Gap) -> None:
        spans = [*self.spans, [at, gap.moves, gap.moves * round(_PRECISION * log(gap.ms))]]
        while len({span[0] >> self.doublings for span in spans}) > _MOST_SPANS:
            self.doublings += 1
        pooled: dict[int, list[int]] = {}
        for latest, moves, logs in sorted(spans):
            _, moves_before, logs_before = pooled.get(latest >> self.doublings, (0, 0, 0))
            pooled[latest >> self.doublings] = [latest, moves + moves_before, logs + logs_before]
        self.spans = list(pooled.values())

    @property
    def moves(self) -> int:
        return sum(moves for _, moves, _ in self.spans)

    @property
    def usual_ms(self) -> int:
        return _mean(self.moves, sum(logs for _, _, logs in self.spans))

    @property
    def over_time(self) -> list[tuple[int, int]]:
        return [(at, _mean(moves, logs)) for at, moves, logs in self.spans]


def _mean(moves: int, logs: int) -> int:
    return round(exp(logs / moves / _PRECISION))
