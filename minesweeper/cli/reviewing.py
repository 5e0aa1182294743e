"""`minesweeper review`: a game with each move judged."""

import json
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
from ..rules.course import Course
from .options import AddCommand, read_file

_PORT = 8000  # that of `serve`, so that practice is kept in the same storage


def add_commands(add: AddCommand) -> None:
    command = add("review", help="judge each move of a game")
    command.set_defaults(run=_run)
    command.add_argument(
        "file", metavar="FILE", help="a record, a link or a tournament replay; - for standard input"
    )
    command.add_argument("--json", action="store_true", help="print JSON, with every move")
    command.add_argument("--open", action="store_true", help="show the replay in a browser")


def _run(arguments: Namespace) -> None:
    is_link = fragments.is_in(arguments.file)
    course = read_anything(arguments.file.encode() if is_link else read_file(arguments.file))
    if not isinstance(course, Course):
        raise FormatError("This is a board or a position. A review needs a game, with its moves.")
    if arguments.open and not course.is_closed:
        raise MoveError(say("error.not-ended"))
    report = review_of(course)
    text = json.dumps(_as_data(course, report)) if arguments.json else _as_text(course, report)
    # A name may have letters that the terminal lacks.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
    if arguments.open:
        _show(links.replay_link(course))


def _show(link: str) -> None:
    with tempfile.TemporaryDirectory(prefix="minesweeper-") as folder, redirect_stdout(sys.stderr):
        site.build(Path(folder))
        site.serve(Path(folder), _PORT, open_browser=True, fragment=link)


def _as_data(course: Course, report: Review) -> dict[str, object]:
    width, height, mines = course.setup.size
    return {
        "status": course.status,
        "player": course.setup.player,
        "mode": course.setup.mode,
        "width": width,
        "height": height,
        "mines": mines,
        "ms": course.elapsed_ms,
        "bbbv": course.setup.layout.bbbv if course.setup.layout else None,
        "solved": scoring.solved(course),
        **asdict(report),
        "record": course.dumps(),
    }


def _as_text(course: Course, report: Review) -> str:
    width, height, mines = course.setup.size
    layout, player = course.setup.layout, course.setup.player
    outcome = course.status.capitalize() if course.over else "Unfinished"
    title = f"{outcome} after {course.elapsed_ms / 1000:.2f} s on {width}x{height}x{mines}"
    if layout:
        title += f", with {scoring.solved(course)} of {layout.bbbv} 3BV solved"
    counts = Counter(move.mark for move in report.moves)
    lines = [
        *([f"Played by {player}"] if player else []),
        f"{title}.",
        *([in_english(say("luck.mode", mode=mode))] if (mode := course.setup.mode) else []),
        "",
        *(f"{counts[mark]:6}  {_name_of(mark)}" for mark in Mark if counts[mark]),
    ]
    doubtful = [
        _line(number, course.clock_at(move.at_ms), move)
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
