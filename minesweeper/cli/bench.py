"""`minesweeper bench`: a bot's win rate over seeded games, and how it loses."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing, suppress

from ..bots.playing import START, Trial
from ..bots.report import as_text
from ..bots.tally import Tally
from ..errors import SettingsError
from .options import AddCommand, add_board, cell, settings_of
from .processes import play_all
from .progress import with_progress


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
    command.add_argument("--start", type=cell, default=START, metavar="X,Y", help="default: 3,3")
    command.add_argument("--jobs", type=int, default=_cores(), help="default: one for each core")
    command.add_argument("--timeout", type=float, default=10, help="seconds a turn; default: 10")
    command.add_argument("--json", action="store_true", help="print JSON")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _run(arguments: Namespace) -> int:
    for name in ("games", "jobs", "timeout"):
        if not getattr(arguments, name) > 0:
            raise SettingsError(f"--{name} must be above 0, not {getattr(arguments, name)}.")
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    trial = Trial(settings_of(arguments), seeds, arguments.start)
    trial.check()

    tally = _collect(trial, arguments)
    if not tally.games:
        raise KeyboardInterrupt
    print(json.dumps(tally.as_data()) if arguments.json else as_text(trial, tally))
    if tally.games < len(seeds):
        print(f"minesweeper: Stopped after {tally.games} of {len(seeds)} games.", file=sys.stderr)
    return int(tally.games < len(seeds) or tally.failures > 0)


def _collect(trial: Trial, arguments: Namespace) -> Tally:
    """Ctrl+C gives the games so far."""
    tally, games = Tally(), play_all(arguments.bot, trial, arguments.jobs, arguments.timeout)
    with suppress(KeyboardInterrupt), closing(games):
        for finish in with_progress(games, len(trial.seeds)):
            tally.add(finish)
            if tally.is_hopeless:
                break
    return tally
