"""The replay mode: a finished game, move by move."""

from contextlib import suppress
from itertools import chain
from typing import Literal, NamedTuple

from ...coach.pauses import longest_pauses, pause_before
from ...coach.review import Judge, Mark
from ...coach.verdict import Hindsight
from ...core.grid import Cell
from ...errors import MoveError, TooComplexError
from ...exchange import exports
from ...exchange.exports import Form, forms_of
from ...formats.replays.recording import CELL_PARTS
from ...messages import Words, say
from ...rules.game_state import GameState, Status, status_of
from ...rules.scoring import Figures, figures_of, to_seconds
from .. import remarks, views
from ..game_cache import Addition, CachedGame, GameRef, finished_game
from ..remarks import Explanation, Highlight, Remark, Role
from ..views import Chances, Exported, Progress, Slice

__all__ = ["explain", "export", "frame", "review", "start"]

_PAUSES_SHOWN = 3
_PATH_CLICKS = 12


class Frame(NamedTuple):
    """The board after `step` moves, with the odds there and the move that the player then made."""

    step: int
    total: int
    rows: tuple[str, ...]
    mines_left: int
    until_ms: int  # the clock when the player moved on this board
    odds: Chances | None
    mark: Mark | None  # None at the end
    remark: Remark
    to_explain: int | None  # the move that "Show me" is about, if there is something to show
    figures: Figures  # so far
    path: list[Cell]  # the latest clicks, up to this move's
    is_open: bool  # the game was under way, so it can be played on from here


class ReplayStart(NamedTuple):
    mode: Literal["replay"]
    game: Addition  # the whole transcript
    forms: list[Form]
    in_hand: bool  # the player's present game, and not one that was opened
    own: bool  # it was played in this browser, or came with the player's backup
    title: Words  # of a tournament replay
    feeds_practice: bool  # false for a game played here, which gave its puzzles as it ended
    pauses: list[int]  # the steps at which the player thought longest, longest first
    cursor: list[
        int
    ]  # of a tournament file: the clock, x and y, in sixteenths of a cell, and so on
    frame: Frame
    explanation: Explanation | None = None  # on that frame, if the replay was opened by "Show me"
    is_route: bool = False  # it knows the mines, so its moves are not judged


def start(game: GameRef, at_the_loss: bool, step: int | None) -> ReplayStart:
    state = finished_game(game)
    step = len(state.moves) - 1 if at_the_loss else min(step or 0, len(state.moves))
    explanation = _explanation(state, step) if at_the_loss else None
    return replay_of(state, True, step)._replace(in_hand=True, explanation=explanation)


def replay_of(state: GameState, own: bool, step: int = 0) -> ReplayStart:
    if not state.is_closed:
        raise MoveError(say("error.not-ended"))
    player = state.setup.player
    return ReplayStart(
        mode="replay",
        game=CachedGame(state).addition(),
        forms=forms_of(state),
        in_hand=False,
        own=own,
        title=(say("replay.player", name=player),) if player else (),
        feeds_practice=player is not None and not (state.setup.mode or state.setup.identity),
        pauses=longest_pauses(state, _PAUSES_SHOWN),
        cursor=_cursor(state),
        frame=_frame(state, step, own),
    )


def frame(game: GameRef, step: int, own: bool) -> Frame:
    """A step past the end gives the end."""
    state = finished_game(game)
    return _frame(state, min(step, len(state.moves)), own)


def explain(game: GameRef, step: int) -> Explanation:
    """What the player could have known before this move."""
    state = finished_game(game)
    return _explanation(state, min(step, len(state.moves) - 1))


def _explanation(state: GameState, step: int) -> Explanation:
    hindsight = Hindsight(state, step)
    return remarks.explanation_of(hindsight.survey, hindsight.advice())


def review(game: GameRef, progress: Progress | None) -> Slice:
    """The marks of the next few moves."""
    return views.slice_of(finished_game(game), progress)


def export(game: GameRef, form: Form, step: int) -> Exported:
    state = finished_game(game)
    return Exported(exports.export(state, form, min(step, len(state.moves))))


def _frame(state: GameState, step: int, own: bool) -> Frame:
    board, total = state.boards[step], len(state.moves)
    is_open = status_of(board) is Status.PLAYING
    is_pause = step in longest_pauses(state, _PAUSES_SHOWN)
    mark, remark = _comment(state, step)
    if start := state.start_on(board):
        remark = remark._replace(highlights=[Highlight(start, Role.START), *remark.highlights])
    odds = None
    with suppress(TooComplexError):
        if is_pause:
            seconds, name = to_seconds(pause_before(state, step)), state.setup.player or ""
            who = "you" if own else "named" if name else "unknown"
            took = say("pause.took", who=who, name=name, seconds=seconds)
            remark = remark.plus(took, Hindsight(state, step).way_on()[1])
        if is_open and not state.setup.mode:
            odds, far = views.frontier_chances_of(state.survey_of(board))
            remark = remark.plus(say("replay.far-odds", chance=far)) if far else remark
    return Frame(
        step=step,
        total=total,
        rows=board.shown_rows(),
        mines_left=state.mines_left_on(board),
        until_ms=state.clock_at(state.moves[min(step, total - 1)].at_ms),
        odds=odds,
        mark=mark,
        remark=remark,
        to_explain=step if is_pause else _to_explain(state, step, mark),
        figures=figures_of(state, step),
        path=[move.cell for move in state.moves[: step + 1][-_PATH_CLICKS:] if move.cell],
        is_open=is_open,
    )


def _cursor(state: GameState) -> list[int]:
    """It stays within sight of the board, wherever the mouse went."""
    right, bottom = (CELL_PARTS * side for side in state.setup.size[:2])
    points = (
        (state.clock_at(at_ms), min(max(x, 0), right), min(max(y, 0), bottom))
        for at_ms, x, y in state.cursor
    )
    return list(chain.from_iterable(points))


def _to_explain(state: GameState, step: int, mark: Mark | None) -> int | None:
    if mark is None:
        return step - 1 if state.status is Status.LOST else None
    return step if mark in (Mark.MISTAKE, Mark.NEEDLESS, Mark.FORCED) else None


def _comment(state: GameState, step: int) -> tuple[Mark | None, Remark]:
    if step == len(state.moves):
        if state.status is Status.LOST:
            return None, views.verdict_on(state)[0]
        return None, remarks.remark(() if state.over else (say("replay.stops"),))
    move, judgement = state.moves[step], Judge(state).judge(step)
    remark = remarks.remark((say(f"action.{move.action}"),), move.cell)
    if judgement.is_guess and not state.setup.mode:
        remark = remark.plus(say("replay.risk", risk=judgement.risk))
    return judgement.mark, remark
