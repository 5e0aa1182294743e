"""Runs the code that is typed into bots.html, and reports as it goes.

web/bots/reports.js has the shape of each report.
"""

import inspect
import io
import json
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType

from ..core.settings import level_settings
from ..errors import MinesweeperError
from ..exchange.links import replay_link
from ..rules.game_state import GameState
from .playing import Bot, Trial, hints, play, seeds_from
from .tally import Tally

MOST_LINES, MOST_LINE_CHARS = 1000, 500
MOST_TURNS_SHOWN, _MOST_MOVES_SHOWN = 2000, 500
_FILE = "bot.py"
_REPORT_SECONDS = 0.1

Send = Callable[[str], None]


def run(job: str, send: Send) -> None:
    """`job` is JSON, with `source`, `level`, `seed`, and `games`, which is null to watch one."""
    asked, reporter = json.loads(job), _Reporter(send)
    with redirect_stdout(reporter), redirect_stderr(reporter):
        try:
            games = asked["games"]
            trial = Trial(level_settings(asked["level"]), seeds_from(asked["seed"], games or 1))
            if bot := _load(asked["source"]):
                (_bench if games else _watch)(bot, trial, reporter)
            else:
                reporter.report("no-play")
        except BaseException as error:  # a bot may raise anything, even KeyboardInterrupt
            reporter.report_error(error)
    reporter.end_line()
    reporter.report("done")


class _Reporter(io.TextIOBase):
    """Also stands in for standard output. A line goes at once, since the bot may never return."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._line, self._lines = "", 0
        self._reported_at = 0.0

    def report(self, kind: str, **fields: object) -> None:
        self._send(json.dumps({"kind": kind, **fields}))

    def is_due(self) -> bool:
        """Whether to show the page that the run goes on. It ends one that falls silent."""
        if time.monotonic() - self._reported_at < _REPORT_SECONDS:
            return False
        self._reported_at = time.monotonic()
        return True

    def report_error(self, error: BaseException) -> None:
        summary = traceback.TracebackException.from_exception(error)
        lines = [frame.lineno for frame in summary.stack if frame.filename == _FILE]
        if isinstance(error, SyntaxError) and error.filename == _FILE:
            lines.append(error.lineno)
        # The last line has Python's own suggestion, as in "Did you mean: 'covered'?"
        text = list(summary.format_exception_only())[-1].strip()
        text = str(error) if isinstance(error, MinesweeperError) else text
        self.report("error", text=text[:MOST_LINE_CHARS], line=[None, *lines][-1])

    def write(self, text: str) -> int:
        if self._lines <= MOST_LINES:
            *whole, rest = (self._line + text).split("\n", MOST_LINES + 1)
            self._line = rest[: MOST_LINE_CHARS + 1]
            for line in whole[: MOST_LINES + 1 - self._lines]:
                self._lines += 1
                self._print(line)
        return len(text)

    def end_line(self) -> None:
        if self._line:
            self.write("\n")

    def _print(self, line: str) -> None:
        if self._lines > MOST_LINES:
            self.report("print-limit", lines=MOST_LINES)
        else:
            self.report("print", text=line[:MOST_LINE_CHARS] + "…" * (len(line) > MOST_LINE_CHARS))


def _load(source: str) -> Bot | None:
    module = sys.modules["bot"] = ModuleType("bot")
    exec(compile(source, _FILE, "exec"), vars(module))
    bot: Bot | None = getattr(module, "play", None)
    try:
        inspect.signature(bot).bind("a position")  # type: ignore[arg-type]
    except TypeError:
        return None
    return bot


def _bench(bot: Bot, trial: Trial, reporter: _Reporter) -> None:
    tally, of_hints = Tally(), Tally()
    links: dict[int, str] = {}
    has_raised = False

    def report_tally() -> None:
        worst = [finish._asdict() | {"link": links[finish.seed]} for finish in tally.worst[:5]]
        reporter.report("tally", bot=tally.as_data() | {"worst": worst}, hints=of_hints.rate)

    def on_turn(_: GameState) -> None:
        if reporter.is_due():
            reporter.report("playing")
            if tally.games:
                report_tally()

    reporter.report("playing")  # which starts the page's limit on a turn
    for seed in trial.seeds:
        finish, state, error = play(bot, trial, seed, on_turn)
        if error and not has_raised:
            has_raised = True
            reporter.report_error(error)
        tally.add(finish)
        of_hints.add(play(hints, trial, seed).finish)
        if finish in tally.worst:
            links[seed] = replay_link(state) if state.over else ""
        if tally.is_hopeless:
            break
    report_tally()


def _watch(bot: Bot, trial: Trial, reporter: _Reporter) -> None:
    (seed,), turns, moves_shown = trial.seeds, 0, 1

    def show(state: GameState) -> None:
        """The board now, and the moves that have led to it."""
        nonlocal turns, moves_shown
        reporter.end_line()
        moves = [(move.action, *move.cell) for move in state.moves[moves_shown:] if move.cell]
        reporter.report("board", rows=state.board.shown_rows(), moves=moves[-_MOST_MOVES_SHOWN:])
        turns, moves_shown = turns + 1, len(state.moves)

    def on_turn(state: GameState) -> None:
        if turns < MOST_TURNS_SHOWN:
            show(state)
        elif reporter.is_due():
            reporter.report("playing")

    played = play(bot, trial, seed, on_turn)
    show(played.state)
    if played.error:
        reporter.report_error(played.error)
    link = replay_link(played.state) if played.state.over else ""
    reporter.report("ended", finish=played.finish._asdict() | {"link": link})
