"""Finds a bot by its name, and has it play one game."""

import importlib
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from ..coach.hints import from_guess
from ..coach.review import Judge
from ..core.grid import Cell
from ..core.position import Position
from ..core.settings import Settings
from ..errors import DealingError, MoveError, SettingsError
from ..formats.limits import as_whole, is_whole
from ..rules.game_state import GameState, Status
from ..rules.record import Action, Move, setup_to_deal
from ..solver.analysis import Odds
from ..solver.survey import Survey

Bot = Callable[[Position], object]

WON, RAISED, STALLED = "won", "raised", "stalled"
_ACTIONS = {
    "reveal": Action.REVEAL,
    "guess": Action.REVEAL,
    "flag": Action.FLAG,
    "unflag": Action.FLAG,
    "chord": Action.CHORD,
}
_IDLE_TURNS = 100  # beyond one for each mine to flag


class Trial(NamedTuple):
    bot: str
    settings: Settings
    start: Cell


class Finish(NamedTuple):
    seed: int
    kind: str  # won, raised, stalled, or the mark of the move that lost
    risk: float = 0
    cause: str = ""  # of a failure


def hints(position: Position) -> list[Cell]:
    """Every safe cell, or else the hint's guess. Hints one by one would reach the same guesses."""
    survey = Survey(position)
    odds = Odds(survey)
    return list(survey.grid.cells(odds.proven.safe)) or [from_guess(survey, odds).cell]


def find_bot(name: str) -> Bot:
    """`MODULE:FUNCTION`, where the module may be in the current folder, or be a file's path."""
    module, _, function = name.rpartition(":")
    if not (module and function):
        raise SettingsError(f"Name the bot as MODULE:FUNCTION, such as mybot:play, not {name!r}.")
    file = Path(module if module.endswith(".py") else f"{module}.py")
    is_file = module.endswith(".py") or file.is_file()
    sys.path.insert(0, str(file.parent.resolve()))
    try:
        bot = getattr(_load(file) if is_file else importlib.import_module(module), function)
    except (Exception, SystemExit) as error:
        raise SettingsError(f"Could not load the bot {name}. {_cause_of(error)}") from None
    if not callable(bot):
        raise SettingsError(f"The bot {name} is not a function.")
    return bot  # type: ignore[no-any-return]


def _load(file: Path) -> ModuleType:
    """By its path, since its name may be that of a module which is loaded already."""
    name = f"bot_{file.stem}" if file.stem in sys.modules else file.stem
    loader = SourceFileLoader(name, str(file))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    loader.exec_module(module)
    return module


def play(bot: Bot, trial: Trial, seed: int, on_turn: Callable[[], None]) -> Finish:
    random.seed(seed)  # so that a bot which guesses at random plays the same game again
    state = GameState(setup_to_deal(trial.settings, seed))
    try:
        state.make(Move(0, Action.REVEAL, trial.start))
    except DealingError as error:
        raise DealingError(f"Seed {seed}: {error}") from None
    idle = 0
    while not state.over:
        on_turn()
        before = state.board.revealed
        try:
            for move in _moves_in(bot(state.position)):
                state.make(move)
        except (Exception, SystemExit) as error:
            return Finish(seed, RAISED, cause=_cause_of(error))
        idle = idle + 1 if state.board.revealed == before else 0
        if idle > state.mines + _IDLE_TURNS:
            return Finish(seed, STALLED, cause=f"It revealed nothing in {idle} turns.")
    if state.status is Status.WON:
        return Finish(seed, WON)
    mark, risk = Judge(state).judge(len(state.moves) - 1)
    return Finish(seed, mark.value, risk)


def _moves_in(answer: Any) -> list[Move]:
    if move := _as_move(answer):
        return [move]
    moves = list(map(_as_move, answer)) if isinstance(answer, Iterable) else [None]
    if None in moves:
        raise MoveError(
            f"A bot must return (x, y), (action, (x, y)), a hint or a list of those, "
            f"not {answer!r:.80}."
        )
    return list(filter(None, moves))


def _as_move(answer: Any) -> Move | None:
    if hasattr(answer, "action") and hasattr(answer, "cell"):
        answer = answer.action, answer.cell
    match answer.tolist() if hasattr(answer, "tolist") else answer:  # an array is no sequence
        case [str(action), [x, y]] | [str(action), x, y] if action in _ACTIONS:
            pass
        case [x, y]:
            action = "reveal"
        case _:
            return None
    cell = as_whole(x), as_whole(y)
    return Move(0, _ACTIONS[action], cell) if all(map(is_whole, cell)) else None


def _cause_of(error: BaseException) -> str:
    """The error in words, with the last line of the bot's own code that it passed through."""
    others = [str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib"))]
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith("<")
        and not any(map(Path(frame.filename).is_relative_to, others))
    ]
    return f"{type(error).__name__}: {error}{''.join(places[-1:])}"
