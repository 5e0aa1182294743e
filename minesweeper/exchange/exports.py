"""What may be taken out of a game, and in which forms."""

from enum import StrEnum

from ..core.position import Position
from ..errors import MoveError
from ..messages import say
from ..rules.game_state import GameState, Status
from ..rules.sources import is_fair_race, known_layout
from . import links
from .evf_export import can_be_evf, evf_of


class Form(StrEnum):
    BOARD_LINK = "board-link"
    REPLAY_LINK = "replay-link"
    RACE_LINK = "race-link"
    POSITION_LINK = "position-link"
    GAME_ID = "id"
    MBF = "mbf"
    EVF = "evf"
    POSITION = "mine"


POSITION_FORMS = (Form.POSITION_LINK, Form.POSITION)


def forms_of(state: GameState) -> list[Form]:
    """The forms that give away nothing that the player may not know."""
    if known_layout(state) is None:
        return list(POSITION_FORMS)
    is_a_race = state.status is Status.WON and is_fair_race(state)
    needs = {Form.REPLAY_LINK: state.is_closed, Form.RACE_LINK: is_a_race}
    needs[Form.EVF] = state.is_closed and can_be_evf(state)
    return [form for form in Form if needs.get(form, True)]


def export(state: GameState, form: Form, step: int) -> bytes:
    """A link's fragment or a file. A position is the one after `step` moves."""
    if form in POSITION_FORMS:
        return export_position(position_at(state, step), form)
    layout = known_layout(state)
    if layout is None or form not in forms_of(state):
        raise MoveError(say("error.gives-away"))
    if form is Form.BOARD_LINK:
        return links.board_link(layout).encode()
    if form is Form.REPLAY_LINK:
        return links.replay_link(state).encode()
    if form is Form.RACE_LINK:
        return links.race_link(state).encode()
    return evf_of(state) if form is Form.EVF else layout.to_bytes(form)


def export_position(position: Position, form: Form) -> bytes:
    is_link = form is Form.POSITION_LINK
    return links.position_link(position).encode() if is_link else position.to_bytes()


def position_at(state: GameState, step: int) -> Position:
    """After a loss, the position worth keeping is the one in which the fatal move was made."""
    return state.position_on(state.boards[step - 1 if state.boards[step].exploded else step])
