"""`minesweeper review`: a game with each move judged."""

import json
import locale
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path

from .. import site
from ..coach.report import JudgedMove, Review, review_of
from ..coach.review import Mark
from ..errors import FormatError, MoveError
from ..exchange import links
from ..exchange.readers import read_anything
from ..formats import fragments
from ..messages import in_english, say
from ..messages.patterns import percent
from ..rules import scoring
from ..rules.game_state import GameState
from .archive import summary_of
from .options import AddCommand, read_file

_PORT = 8000  # that of `serve`, so that practice is kept in the same storage


def add_commands(add: AddCommand) -> None:
    command = add("review", help="judge each move of a game, or sum up a folder of replays")
    command.set_defaults(run=_run)
    command.add_argument(
        "file",
        metavar="FILE",
        help="a record, a link, a tournament replay or a folder; - for standard input",
    )
    command.add_argument("--json", action="store_true", help="print JSON, with every move")
    command.add_argument("--open", action="store_true", help="show the replay in a browser")


def _run(arguments: Namespace) -> None:
    is_link, language = fragments.is_in(arguments.file), locale.getlocale()[0] or "en"
    if not is_link and Path(arguments.file).is_dir():
        if arguments.open:
            raise FormatError("--open shows one game. To see a folder, drop it onto the page.")
        _print(summary_of(Path(arguments.file), language, arguments.json))
        return
    data = arguments.file.encode() if is_link else read_file(arguments.file)
    state = read_anything(data, language)
    if not isinstance(state, GameState):
        raise FormatError("This is a board or a position. A review needs a game, with its moves.")
    if arguments.open and not state.is_closed:
        raise MoveError(say("error.not-ended"))
    report = review_of(state)
    _print(json.dumps(_as_data(state, report)) if arguments.json else _as_text(state, report))
    if arguments.open:
        _show(links.replay_link(state))


def _print(text: str) -> None:
    """A name may have letters that the terminal lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def _show(link: str) -> None:
    with tempfile.TemporaryDirectory(prefix="minesweeper-") as folder, redirect_stdout(sys.stderr):
        site.build(Path(folder))
        site.serve(Path(folder), _PORT, open_browser=True, fragment=link)


def _as_data(state: GameState, report: Review) -> dict[str, object]:
    width, height, mines = state.setup.size
    return {
        "status": state.status,
        "player": state.setup.player,
        "mode": state.setup.mode,
        "width": width,
        "height": height,
        "mines": mines,
        "ms": state.elapsed_ms,
        "bbbv": state.setup.layout.bbbv if state.setup.layout else None,
        "solved": scoring.solved(state),
        **asdict(report),
        "record": state.dumps(),
    }


def _as_text(state: GameState, report: Review) -> str:
    width, height, mines = state.setup.size
    layout, player = state.setup.layout, state.setup.player
    outcome = state.status.capitalize() if state.over else "Unfinished"
    title = f"{outcome} after {state.elapsed_ms / 1000:.2f} s on {width}x{height}x{mines}"
    if layout:
        title += f", with {scoring.solved(state)} of {layout.bbbv} 3BV solved"
    counts = Counter(move.mark for move in report.moves)
    lines = [
        *([f"Played by {player}"] if player else []),
        f"{title}.",
        *([in_english(say("luck.mode", mode=mode))] if (mode := state.setup.mode) else []),
        "",
        *(f"{counts[mark]:6}  {_name_of(mark)}" for mark in Mark if counts[mark]),
    ]
    doubtful = [
        _line(number, state.clock_at(move.at_ms), move)
        for number, move in enumerate(report.moves, 1)
        if move.mark not in (Mark.PROVEN, Mark.NONE)
    ]
    if doubtful:
        lines += [
            "",
            "  Move      Time  Action           Mark             Risk  Technique",
            *doubtful,
        ]
    return "\n".join([*lines, "", report.verdict] if report.verdict else lines)


def _line(number: int, ms: int, move: JudgedMove) -> str:
    action, risk = f"{move.action} {move.cell}", percent(move.risk) if move.risk else ""
    judged = f"{_name_of(move.mark):<15} {risk:>5}  {move.technique or ''}"
    return f"{number:6} {ms / 1000:7.2f} s  {action:<16} {judged}".rstrip()


def _name_of(mark: str) -> str:
    return in_english(say(f"mark.{mark}"))
