"""Open a link, a file or pasted text, in the mode that suits it."""

from typing import NamedTuple

from ...core.settings import LEVELS
from ...errors import MinesweeperError, words_of
from ...exchange.readers import read_anything
from ...messages import Words
from ...rules.game_state import GameState
from ...rules.record import Identity, Setup
from ...rules.sources import taken_up
from .play import Deal, Played, begun, new
from .replay import ReplayStart, replay_of
from .study import Study, study_of

__all__ = ["load", "new_game"]


class Opened(NamedTuple):
    board: Played | None = None  # to take the place of the game in hand
    visit: ReplayStart | Study | None = None
    day: str | None = None  # of a daily board, which is for `play.daily` to set up
    trouble: Words = ()  # why it is not what the host page asked for


def new_game(board: bytes, deal: Deal, as_of: str, identity: Identity) -> Opened:
    """The host page's `board`, or else the deal. The first level stands in for a bad one."""
    try:
        if board.lower() == b"daily":
            return Opened(day=as_of)
        opened = load(board, "en", identity) if board else Opened()
        return opened if opened.board or opened.day else opened._replace(board=new(deal, identity))
    except MinesweeperError as error:
        easy = deal._replace(level=next(iter(LEVELS)), seed=None)
        return Opened(new(easy, identity), trouble=words_of(error))


def load(data: bytes, language: str, identity: Identity) -> Opened:
    content = read_anything(data, language)
    if isinstance(content, Setup):
        day = content.day
        return Opened(day=day) if day else Opened(board=begun(GameState(content), identity))
    if not isinstance(content, GameState):
        return Opened(visit=study_of(content))
    if content.is_closed:
        return Opened(visit=replay_of(content, own=False))
    return Opened(board=begun(taken_up(content), identity))
