"""What a bot's games add up to."""

from collections import Counter
from math import sqrt

from ..coach.review import Mark
from .playing import RAISED, STALLED, WON, Finish

# Worst first.
LOSSES = {
    RAISED: "The bot raised",
    STALLED: "The bot stalled",
    Mark.MISTAKE: "Mistakes: a proven mine",
    Mark.NEEDLESS: "Needless guesses: another cell was proven safe",
    Mark.FORCED: "Forced guesses",
    Mark.UNJUDGED: "Too complex to judge",
}
_WORST_SHOWN = 5
_FAILURES_TO_GIVE_UP = 5  # but only once they are most of the games played


class Tally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        # Every failure, and then the losses that were most the bot's own fault.
        self.worst: list[Finish] = []

    def add(self, finish: Finish) -> None:
        self._counts[finish.kind] += 1
        if finish.kind != WON:
            ranked = sorted([*self.worst, finish], key=_rank)
            self.worst = ranked[: _WORST_SHOWN + self.failures]

    @property
    def games(self) -> int:
        return self._counts.total()

    @property
    def wins(self) -> int:
        return self._counts[WON]

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.wins, self.games)

    @property
    def losses(self) -> dict[str, int]:
        return {str(kind): self._counts[kind] for kind in LOSSES}

    @property
    def failures(self) -> int:
        return self._counts[RAISED] + self._counts[STALLED]

    @property
    def is_hopeless(self) -> bool:
        return self.failures >= _FAILURES_TO_GIVE_UP and 2 * self.failures > self.games

    def as_data(self) -> dict[str, object]:
        figures = ("games", "wins", "rate", "interval", "losses")
        worst = [finish._asdict() for finish in self.worst]
        return {name: getattr(self, name) for name in figures} | {"worst": worst}


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Unlike the normal approximation, it holds near 0 and 100%."""
    z = 1.96
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, (centre - spread) / (games + z * z)), min(1, (centre + spread) / (games + z * z))


def _rank(finish: Finish) -> tuple[int, float, int]:
    return list(LOSSES).index(finish.kind), -finish.risk, finish.seed
