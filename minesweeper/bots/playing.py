"""Has a bot play one seeded game. The command, `bench` and the workshop all play through this."""

import random
from collections.abc import Callable, Iterable, Set
from typing import Any, NamedTuple

from ..coach.hints import from_guess
from ..coach.review import Judge
from ..core.grid import Cell, grid_of
from ..core.position import Position
from ..core.settings import Settings
from ..errors import DealingError, MoveError, SettingsError
from ..formats.limits import as_whole, is_whole
from ..rules.game_state import GameState, Status
from ..rules.record import Action, Move, setup_to_deal
from ..solver.analysis import Odds
from ..solver.survey import Survey

Bot = Callable[[Position], object]

START = (3, 3)  # from which the best known rate on Expert was measured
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
    settings: Settings
    seeds: range
    start: Cell = START

    def check(self) -> None:
        """Refuse now what a late game would."""
        for seed in (self.seeds[0], self.seeds[-1]):
            setup_to_deal(self.settings, seed)
        grid_of(self.settings.width, self.settings.height).bit(*self.start)


class Finish(NamedTuple):
    seed: int
    kind: str  # won, raised, stalled, or the mark of the move that lost
    risk: float = 0
    cause: str = ""  # of a failure


class Played(NamedTuple):
    finish: Finish
    state: GameState
    error: BaseException | None = None  # that the bot raised


def seeds_from(first: int, games: int) -> range:
    for name, value, least in (("games", as_whole(games), 1), ("seed", as_whole(first), 0)):
        if not (is_whole(value) and value >= least):
            raise SettingsError(f"{name} must be a whole number from {least}, not {value!r}.")
    return range(first, as_whole(first) + as_whole(games))


def hints(position: Position) -> list[Cell]:
    """Every safe cell, or else the hint's guess. Hints one by one would reach the same guesses."""
    survey = Survey(position)
    odds = Odds(survey)
    return list(survey.grid.cells(odds.proven.safe)) or [from_guess(survey, odds).cell]


def play(
    bot: Bot, trial: Trial, seed: int, on_turn: Callable[[GameState], None] = lambda _: None
) -> Played:
    random.seed(seed)  # so that a bot which guesses at random plays the same game again
    state = GameState(setup_to_deal(trial.settings, seed))
    try:
        state.make(Move(0, Action.REVEAL, trial.start))
    except DealingError as error:
        raise DealingError(f"Seed {seed}: {error}") from None
    idle = 0
    while not state.over:
        on_turn(state)
        before = state.board.revealed
        try:
            for move in _moves_in(bot(state.position)):
                state.make(move)
        except (Exception, SystemExit) as error:
            return Played(Finish(seed, RAISED, cause=in_words(error)), state, error)
        idle = idle + 1 if state.board.revealed == before else 0
        if idle > state.mines + _IDLE_TURNS:
            cause = f"It revealed nothing in {idle} turns."
            return Played(Finish(seed, STALLED, cause=cause), state)
    if state.status is Status.WON:
        return Played(Finish(seed, WON), state)
    mark, risk = Judge(state).judge(len(state.moves) - 1)
    return Played(Finish(seed, mark.value, risk), state)


def in_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _moves_in(answer: Any) -> list[Move]:
    if move := _as_move(answer):
        return [move]
    found = list(map(_as_move, answer)) if isinstance(answer, Iterable) else [None]
    if None in found:
        raise MoveError(
            f"A bot must return (x, y), (action, (x, y)), a hint or a list of those, "
            f"not {answer!r:.80}."
        )
    moves = list(filter(None, found))
    # A set's order differs between a browser's Python and a computer's.
    return sorted(moves) if isinstance(answer, Set) else moves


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
