"""The game in hand, as the page draws it and as a screen reader hears it."""

from enum import StrEnum
from typing import NamedTuple

from ..core.grid import Cell
from ..core.settings import Settings
from ..exchange.exports import Form, forms_of
from ..ledger.games import is_early, level_of, unhelped_style_of
from ..ledger.totals import has_personal_best
from ..messages import Message, Words, say
from ..rules import scoring
from ..rules.game_state import GameState, Status
from ..rules.pace import revealed_share
from ..rules.record import PACE_SCALE, Action, Origin, Pace, Setup
from ..rules.sources import is_fair_race

_NAMED_AFTER_ORIGIN = (Origin.DAILY, Origin.SHARED, Origin.IMPORTED)
_WORTH_CLEARING = 3  # cells


class Result(NamedTuple):
    score: int
    seconds: int
    ms: int
    unranked: Message | None  # why a win cannot set the best score
    race: Message | None  # how it compares with the ghost


class Cue(StrEnum):
    """What a click did, for the page to sound."""

    REVEAL = "reveal"
    OPENING = "opening"
    FLAG = "flag"
    UNFLAG = "unflag"
    WON = "won"
    LOST = "lost"


class Tip(StrEnum):
    CLEAR_AROUND = "clear-around"
    NO_GUESS = "no-guess"


class Attempt(StrEnum):
    FIRST = "first"
    REPEAT = "repeat"
    EARLY = "early"


class Ghost(NamedTuple):
    """A rival's time, and the share of the safe cells revealed at even steps of it."""

    ms: int
    revealed: list[float]


class Size(NamedTuple):
    """As it is typed."""

    columns: str
    rows: str
    mines: str


class GameView(NamedTuple):
    status: Status
    level: str  # or where the board came from, as a host page is told
    name: str  # the same for the player, to whom a board that is played again is not "custom"
    day: str | None  # of a daily board
    attempt: Attempt | None  # at a daily board
    rows: tuple[str, ...]
    mines_left: int
    dealt_as: Size | None  # unless the board was given
    start: Cell | None
    last_cell: Cell | None  # that was played
    last_ms: int
    guidance: Message | None
    can_undo: bool
    unplayed: bool  # no move has been made
    untouched: bool  # no move and no mines yet, so starting another game would lose nothing
    forms: list[Form]
    helped: bool
    revealed: float  # the share of the safe cells
    ghost: Ghost | None  # of a race
    category: str | None  # of the personal best that it could beat
    result: Result | None
    record: str | None  # once the game is over


def view_of(state: GameState) -> GameView:
    setup = state.setup
    return GameView(
        status=state.status,
        level=_level_of(setup),
        name=level_of(setup) if setup.settings or setup.head_start else setup.origin,
        day=setup.day,
        attempt=_attempt(setup) if setup.day else None,
        rows=state.board.shown_rows(),
        mines_left=state.mines_left,
        dealt_as=_size_of(setup.settings) if setup.settings else None,
        start=state.start_on(state.board),
        last_cell=next((move.cell for move in reversed(state.moves) if move.cell), None),
        last_ms=state.last_ms,
        guidance=_guidance(state),
        can_undo=state.can_undo,
        unplayed=not state.moves,
        untouched=not state.moves and not setup.layout,
        forms=forms_of(state),
        helped=state.helped,
        revealed=revealed_share(state),
        ghost=ghost_of(setup.ghost) if setup.ghost else None,
        category=_category_of(setup),
        result=_result(state) if state.over else None,
        record=state.dumps() if state.over else None,
    )


def ghost_of(pace: Pace) -> Ghost:
    return Ghost(pace.ms, [share / PACE_SCALE for share in pace.revealed])


def _category_of(setup: Setup) -> str | None:
    level, style = level_of(setup), unhelped_style_of(setup)
    return f"{level}/{style}" if has_personal_best(level, style) else None


def _size_of(settings: Settings) -> Size:
    return Size(str(settings.width), str(settings.height), str(settings.mines))


def _level_of(setup: Setup) -> str:
    if setup.day:
        return Origin.DAILY
    return setup.origin if setup.origin in _NAMED_AFTER_ORIGIN else setup.level


def _attempt(setup: Setup) -> Attempt:
    if setup.origin is Origin.RETRIED:
        return Attempt.REPEAT
    return Attempt.EARLY if is_early(setup) else Attempt.FIRST


def _guidance(state: GameState) -> Message | None:
    if state.start_on(state.board) and state.status is Status.PLAYING:
        return say("guide.start-waits")
    if state.status is not Status.READY:
        logic = state.setup.logic or "any"
        return say("guide.needs-no-guess", logic=logic) if state.setup.no_guess else None
    if state.setup.layout is None:
        return say("play.begin")
    if state.setup.ghost:
        return say("race.begin", seconds=state.setup.ghost.ms / 1000)
    return say("guide.begin-marked" if state.setup.layout.start else "guide.begin-at-risk")


def _result(state: GameState) -> Result:
    ghost, ms, is_won = state.setup.ghost, state.elapsed_ms, state.status is Status.WON
    race = None
    if ghost and is_won:
        lead = "ahead" if ms < ghost.ms else "behind" if ms > ghost.ms else "level"
        lead = lead if is_fair_race(state) else "void"
        race = say("race.result", lead=lead, seconds=abs(ms - ghost.ms) / 1000)
    unranked = scoring.why_unranked(state) if is_won else None
    return Result(scoring.score(state), scoring.seconds(state), ms, unranked, race)


def opening_words(state: GameState) -> Words:
    start = state.start_on(state.board)
    marked = [say("said.safe-start", row=start[1] + 1, column=start[0] + 1)] if start else []
    return say("said.new-game"), say("said.mines-left", count=state.mines_left), *marked


def cue_of(state: GameState) -> Cue | None:
    if state.over:
        return Cue(state.status)
    before, after = state.boards[-2:]
    if opened := (after.revealed & ~before.revealed).bit_count():
        return Cue.OPENING if opened > 1 else Cue.REVEAL
    if after.flagged != before.flagged:
        return Cue.FLAG if after.flagged > before.flagged else Cue.UNFLAG
    return None


def could_have_cleared(state: GameState) -> bool:
    """Whether the latest move pressed a number that has its flags, or one of its several cells."""
    move, board = state.moves[-1], state.boards[-2]
    if move.action is not Action.REVEAL or not move.cell or state.over:
        return False
    cell = board.grid.bit(*move.cell)
    numbers = board.grid.indexes(board.grid.spread(cell) & board.revealed)
    saved = (board.chord_targets(1 << at) for at in numbers if cell & board.closed)
    return bool(board.chord_targets(cell)) or any(it.bit_count() >= _WORTH_CLEARING for it in saved)


def news_of(state: GameState) -> Words:
    """What the latest move did."""
    mines_left = say("said.mines-left", count=state.mines_left)
    if state.status is Status.WON:
        return (say("said.won", score=scoring.score(state)),)
    if state.status is Status.LOST:
        return (say("said.lost"),)
    move, (before, after) = state.moves[-1], state.boards[-2:]
    if move.action is Action.UNDO:
        return say("said.undone"), mines_left
    if move.cell is None or after is before:
        return (say("said.idle"),)
    cell = after.grid.bit(*move.cell)
    if move.action is Action.FLAG:
        return say("said.flagged" if cell & after.flagged else "said.unflagged"), mines_left
    assert after.field is not None, "something was revealed"
    number = (after.grid.spread(cell) & after.field.mines).bit_count()
    opened = (after.revealed & ~before.revealed).bit_count()
    return say("said.revealed", number=number), say("said.opened", count=opened), mines_left
