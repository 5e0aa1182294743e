"""Plays games in several processes. The standard pools cannot end one task that hangs."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from collections.abc import Generator
from contextlib import suppress
from ctypes import c_long
from itertools import islice
from multiprocessing.connection import Connection, wait

from ..bots.playing import RAISED, STALLED, Finish, Trial, play
from ..errors import MinesweeperError
from .bots import cause_of, find_bot

_LOOK_SECONDS = 0.2
_LOADING_SECONDS = 60


def play_all(
    bot: str | None, trial: Trial, jobs: int, patience: float
) -> Generator[Finish, None, None]:
    """Each game's finish, as it comes. `patience` is the seconds that one turn may take."""
    waiting = iter(trial.seeds)
    busy = [_Player(bot, trial, seed) for seed in islice(waiting, jobs)]
    try:
        while busy:
            wait([player.pipe for player in busy], _LOOK_SECONDS)
            for player in list(busy):
                if finish := player.finish(patience):
                    yield finish
                    if (seed := next(waiting, None)) is not None:
                        player.deal(seed)
                    else:
                        busy.remove(player)
                        player.stop()
    finally:
        for player in busy:
            player.stop()


class _Player:
    """A process that plays one game at a time, and is replaced if it dies or hangs."""

    def __init__(self, bot: str | None, trial: Trial, seed: int) -> None:
        self._task = bot, trial
        self._start()
        self.deal(seed)

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._turns = context.RawValue(c_long)  # stays 0 while the bot is being imported
        self._process = context.Process(target=_serve, args=(*self._task, theirs, self._turns))
        self._process.start()
        theirs.close()

    def deal(self, seed: int) -> None:
        if not self._process.is_alive():
            self._start()
        self._seed = seed
        self._seen = self._turns.value, time.monotonic()
        with suppress(OSError):  # `finish` finds that it has died
            self.pipe.send(seed)

    def finish(self, patience: float) -> Finish | None:
        try:
            if self.pipe.poll():
                return self._received()
        except (EOFError, OSError):  # on Windows even the look raises, once the process has gone
            self.stop()
            return Finish(self._seed, RAISED, cause="Its process died.")
        turns, since = self._seen
        if self._turns.value != turns:
            self._seen = self._turns.value, time.monotonic()
        elif time.monotonic() - since > (allowed := patience + (not turns) * _LOADING_SECONDS):
            self.stop()
            return Finish(self._seed, STALLED, cause=f"It gave no move in {allowed:g} s.")
        return None

    def _received(self) -> Finish:
        answer: Finish | MinesweeperError = self.pipe.recv()
        if isinstance(answer, MinesweeperError):
            raise answer
        return answer

    def stop(self) -> None:
        """Also whatever the bot has started."""
        pid = self._process.pid
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(pid)], capture_output=True)
        elif pid and not self.pipe.closed:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(name: str | None, trial: Trial, pipe: Connection, turns: c_long) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends us
    if sys.platform != "win32":
        os.setsid()  # a group of its own, which `stop` ends
    os.dup2(2, 1)  # what a bot prints must not get into the report

    def count_turn(_: object) -> None:
        turns.value += 1

    try:
        bot = find_bot(name)
        while True:
            finish, _, raised = play(bot, trial, pipe.recv(), count_turn)
            pipe.send(finish._replace(cause=cause_of(raised)) if raised else finish)
    except MinesweeperError as error:
        pipe.send(error)
    except (EOFError, BrokenPipeError):
        pass  # the parent has gone
