"""Open a link, a file or pasted text, in the mode that suits it."""

from typing import NamedTuple

from ...core.position import Position
from ...core.settings import LEVELS
from ...errors import MinesweeperError, words_of
from ...exchange.links import five_in
from ...exchange.readers import Content, read_anything
from ...messages import Words
from ...rules.game_state import GameState, Status
from ...rules.record import Identity, Setup
from ...rules.sources import taken_up
from ..puzzle_view import PuzzleView
from .play import Deal, Played, begun, new
from .puzzles import given
from .replay import ReplayStart, replay_of
from .study import Study, study_of

__all__ = ["load", "new_game"]


class Opened(NamedTuple):
    board: Played | None = None  # to take the place of the game in hand
    visit: ReplayStart | Study | PuzzleView | None = None
    day: str | None = None  # of a daily board, which is for `play.daily` to set up
    five: str | None = None  # the day, for `puzzles.start`
    trouble: Words = ()  # why it is not what the host page asked for


def new_game(board: bytes, deal: Deal, as_of: str, identity: Identity) -> Opened:
    """The host page's `board`, or else the deal. The first level stands in for a bad one."""
    try:
        if board.lower() == b"daily":
            return Opened(day=as_of)
        content = read_anything(board) if board else None
        opened = _opened(content, identity) if content else Opened()
        if isinstance(content, Position):
            # The analysis board says what is wrong with one that makes no puzzle.
            opened = opened._replace(visit=given(content) or opened.visit)
        return opened if opened.board or opened.day else opened._replace(board=new(deal, identity))
    except MinesweeperError as error:
        easy = deal._replace(level=next(iter(LEVELS)), seed=None)
        return Opened(new(easy, identity), trouble=words_of(error))


def load(data: bytes, language: str, identity: Identity) -> Opened:
    day = five_in(data)
    return Opened(five=day) if day else _opened(read_anything(data, language), identity)


def _opened(content: Content, identity: Identity) -> Opened:
    if isinstance(content, Setup):
        day = content.day
        return Opened(day=day) if day else Opened(board=begun(GameState(content), identity))
    if not isinstance(content, GameState):
        return Opened(visit=study_of(content))
    if content.is_closed:
        # A program's game has no times to watch, so its loss is what there is to see.
        is_a_bots_loss = content.status is Status.LOST and not content.last_ms
        return Opened(visit=replay_of(content, False, len(content.moves) * is_a_bots_loss))
    return Opened(board=begun(taken_up(content), identity))
