"""`minesweeper bench`: a bot's win rate over seeded games, and how it loses."""

import json
import os
import sys
from argparse import Namespace
from collections import Counter
from contextlib import closing, suppress
from math import sqrt

from ..coach.review import Mark
from ..core.grid import grid_of
from ..errors import SettingsError
from ..messages.patterns import percent
from ..rules.record import setup_to_deal
from . import bots
from .bots import RAISED, STALLED, WON, Finish, Trial
from .options import AddCommand, add_board, cell, settings_of
from .processes import play_all
from .progress import with_progress

# Worst first.
_LOSSES = {
    RAISED: "The bot raised",
    STALLED: "The bot stalled",
    Mark.MISTAKE: "Mistakes: a proven mine",
    Mark.NEEDLESS: "Needless guesses: another cell was proven safe",
    Mark.FORCED: "Forced guesses",
    Mark.UNJUDGED: "Too complex to judge",
}
_START = (3, 3)  # from which the best known rate on Expert was measured
_WORST_SHOWN = 5
_FAILURES_TO_GIVE_UP = 5  # but only once they are most of the games played


def add_commands(add: AddCommand) -> None:
    command = add("bench", help="play a bot over seeded games, and print its win rate")
    command.set_defaults(run=_run)
    command.add_argument(
        "bot",
        nargs="?",
        metavar="MODULE:FUNCTION",
        help="takes a Position, and returns a cell, a hint or a list of them; default: the hints",
    )
    add_board(command, "expert")
    command.add_argument("--games", type=int, default=1000, help="default: 1000")
    command.add_argument("--seed", type=int, default=0, help="of the first game; default: 0")
    command.add_argument("--start", type=cell, default=_START, metavar="X,Y", help="default: 3,3")
    command.add_argument("--jobs", type=int, default=_cores(), help="default: one for each core")
    command.add_argument("--timeout", type=float, default=10, help="seconds a turn; default: 10")
    command.add_argument("--json", action="store_true", help="print JSON")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _run(arguments: Namespace) -> int:
    for name in ("games", "jobs", "timeout"):
        if not getattr(arguments, name) > 0:
            raise SettingsError(f"--{name} must be above 0, not {getattr(arguments, name)}.")
    settings = settings_of(arguments)
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    for seed in (seeds[0], seeds[-1]):
        setup_to_deal(settings, seed)
    grid_of(settings.width, settings.height).bit(*arguments.start)

    trial = Trial(arguments.bot or f"{bots.__name__}:hints", settings, arguments.start)
    finishes = sorted(_collect(trial, seeds, arguments.jobs, arguments.timeout))
    if not finishes:
        raise KeyboardInterrupt
    print(json.dumps(_as_data(finishes)) if arguments.json else _as_text(trial, finishes))
    if len(finishes) < len(seeds):
        print(f"minesweeper: Stopped after {len(finishes)} of {len(seeds)} games.", file=sys.stderr)
    return int(len(finishes) < len(seeds) or any(finish.cause for finish in finishes))


def _collect(trial: Trial, seeds: range, jobs: int, patience: float) -> list[Finish]:
    """Ctrl+C gives the games so far."""
    finishes, failures = [], 0
    with suppress(KeyboardInterrupt), closing(play_all(trial, seeds, jobs, patience)) as games:
        for finish in with_progress(games, len(seeds)):
            finishes.append(finish)
            failures += bool(finish.cause)
            if failures >= _FAILURES_TO_GIVE_UP and 2 * failures > len(finishes):
                break
    return finishes


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Unlike the normal approximation, it holds near 0 and 100%."""
    z = 1.96
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0, (centre - spread) / (games + z * z)), min(1, (centre + spread) / (games + z * z))


def _worst(finishes: list[Finish]) -> list[Finish]:
    """Every failure, and then the losses that were most the bot's own fault."""
    lost = [finish for finish in finishes if finish.kind != WON]
    lost.sort(key=lambda finish: (list(_LOSSES).index(finish.kind), -finish.risk))
    return lost[: _WORST_SHOWN + sum(bool(finish.cause) for finish in lost)]


def _as_data(finishes: list[Finish]) -> dict[str, object]:
    counts = Counter(finish.kind for finish in finishes)
    return {
        "games": len(finishes),
        "wins": counts[WON],
        "rate": counts[WON] / len(finishes),
        "interval": interval(counts[WON], len(finishes)),
        "losses": {kind: counts[kind] for kind in _LOSSES},
        "worst": [finish._asdict() for finish in _worst(finishes)],
    }


def _as_text(trial: Trial, finishes: list[Finish]) -> str:
    counts, games, settings = Counter(end.kind for end in finishes), len(finishes), trial.settings
    low, high = interval(counts[WON], games)
    lines = [
        f"Won {counts[WON]} of {games} games on {settings.width}x{settings.height}x{settings.mines}"
        f" from {trial.start}: {counts[WON] / games:.1%} (95% interval {low:.1%} to {high:.1%})"
    ]
    if worst := _worst(finishes):
        lines += ["", "How the others ended:"]
        lines += [f"{counts[kind]:8}  {name}" for kind, name in _LOSSES.items() if counts[kind]]
        lines += ["", "The worst:"]
        lines += [f"  seed {end.seed}: {end.kind}. {end.cause or _risk(end)}" for end in worst]
    return "\n".join(lines)


def _risk(finish: Finish) -> str:
    return f"Its last move had a risk of {percent(finish.risk)}." if finish.risk else ""
