"""A finished game's result as a short text with a link, neither of which gives a mine away."""

from typing import NamedTuple

from ..errors import MoveError
from ..messages import Words, say
from ..rules import scoring
from ..rules.game_state import GameState, Status
from . import links


class SharedResult(NamedTuple):
    words: Words
    link: str  # a fragment that opens the same board


def result_to_share(state: GameState, title: str) -> SharedResult:
    """`title` names the level or the day, in the player's language."""
    layout, day = state.setup.layout, state.setup.day
    if not (state.over and layout):
        raise MoveError(say("error.gives-away"))
    seconds = scoring.to_seconds(state.elapsed_ms)
    if state.status is Status.WON:
        result = say("share.won", title=title, seconds=seconds)
    else:
        share = scoring.solved(state) / scoring.to_solve(state)
        result = say("share.lost", title=title, share=share)
    words = (result, say("share.helped")) if state.helped else (result,)
    return SharedResult(words, links.daily_link(day) if day else links.board_link(layout))
