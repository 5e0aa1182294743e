"""A game's clicks, as speed players count them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ..rules.game_state import GameState
from ..rules.record import CLICKS, Action


class Clicks(NamedTuple):
    left: int
    right: int
    clearing: int
    wasted: int  # of all those: it did nothing


def counted(actions: Iterable[str], wasted: int = 0) -> Clicks:
    counts = Counter(actions)
    return Clicks(counts[Action.REVEAL], counts[Action.FLAG], counts[Action.CHORD], wasted)


def clicks_of(state: GameState) -> Clicks:
    wasted = sum(is_wasted(state, step) for step in range(len(state.moves)))
    return counted((move.action for move in state.moves), wasted)


def is_wasted(state: GameState, step: int) -> bool:
    return state.moves[step].action in CLICKS and state.boards[step + 1] is state.boards[step]
