"""Boards, replays and positions as links. Each holds its cells, so it outlives any dealer."""

from ..core.layout import Layout
from ..core.position import Position
from ..errors import FormatError
from ..formats import fragments, game_id
from ..formats.kinds import Kind, kind_of
from ..formats.text import decode
from ..messages import say
from ..rules import sources
from ..rules.game_state import GameState
from ..rules.pace import pace_of
from ..rules.record import Origin, Setup


def board_link(layout: Layout) -> str:
    return fragments.write("board", game_id.write(layout.rows, layout.start))


def replay_link(state: GameState) -> str:
    return fragments.write("replay", state.dumps())


def race_link(state: GameState) -> str:
    """The board of a win, with its pace and without its moves. It starts where the win did."""
    layout = state.setup.layout
    assert layout is not None, "the game is won"
    opening = next(step for step, board in enumerate(state.boards) if board.revealed)
    layout = Layout(layout.rows, state.moves[opening - 1].cell)
    race = Setup(Origin.SHARED, layout=layout, ghost=pace_of(state))
    return fragments.write("race", GameState(race).dumps())


def daily_link(day: str) -> str:
    return fragments.write("daily", day)


def five_link(day: str) -> str:
    return fragments.write("five", day)


def five_in(data: bytes) -> str | None:
    """The day, if this is a link to its five puzzles."""
    kind, day = fragments.read(decode(data)) if kind_of(data) is Kind.LINK else ("", None)
    return day if kind == "five" else None


def position_link(position: Position) -> str:
    return fragments.write("position", position.to_bytes().decode())


def read(text: str) -> Setup | GameState | Position:
    kind, content = fragments.read(text)
    if kind == "board":
        return Setup(Origin.SHARED, layout=Layout.from_rows(*game_id.read(content)))
    if kind == "daily":
        return sources.daily(content)
    if kind == "five":
        raise FormatError(say("error.link.five"))
    if kind == "position":
        return Position.from_bytes(content.encode())
    state = GameState.loads(content)
    if kind == "race":
        if not (state.setup.layout and state.setup.ghost):
            raise FormatError(say("error.link.damaged"))
        return Setup(Origin.SHARED, layout=state.setup.layout, ghost=state.setup.ghost)
    if not state.is_closed:
        raise FormatError(say("error.link.unfinished"))
    return state
