"""`bench`: a bot's win rate over seeded games, played in this process."""

import random

from ..core.settings import EXPERT, Settings
from ..errors import SettingsError
from ..game import Game
from . import playing, report
from .playing import Bot, Trial
from .tally import Tally


class BenchResult:
    """`worst` has the games that were most the bot's own fault, worst first."""

    def __init__(self, trial: Trial, tally: Tally, worst: tuple[Game, ...]) -> None:
        self._trial, self._tally = trial, tally
        self.games, self.wins = tally.games, tally.wins
        self.rate, self.interval = tally.rate, tally.interval
        self.worst = worst

    def __repr__(self) -> str:
        return report.as_text(self._trial, self._tally)

    def _repr_html_(self) -> str:
        picture = self.worst[0]._repr_svg_() if self.worst else ""
        return report.as_html(self._trial, self._tally) + picture


def bench(
    play: Bot | None = None, settings: Settings = EXPERT, games: int = 200, seed: int = 0
) -> BenchResult:
    """Have a bot, or else the hints, play the games of `seed` and the seeds after it."""
    bot = playing.hints if play is None else play
    if not callable(bot):
        raise SettingsError(f"A bot is a function, not {type(bot).__name__}.")
    trial = Trial(settings, playing.seeds_from(seed, games))
    trial.check()
    tally, kept, callers_random = Tally(), {}, random.getstate()
    try:
        for each in trial.seeds:
            finish, state, error = playing.play(bot, trial, each)
            if error:
                error.add_note(f"In the game of seed {each}, on this board:\n{state.position}")
                raise error
            tally.add(finish)
            kept[each] = state
            kept = {it.seed: kept[it.seed] for it in tally.worst}
            if tally.is_hopeless:
                break
    finally:
        random.setstate(callers_random)
    return BenchResult(trial, tally, tuple(map(Game._around, kept.values())))
