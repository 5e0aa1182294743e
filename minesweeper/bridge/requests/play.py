"""The play mode: start a game, or make a move in it."""

from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from ...core.grid import Cell
from ...core.settings import CUSTOM, Settings, level_settings
from ...errors import FormatError, MoveError, TooComplexError, words_of
from ...exchange import exports
from ...exchange.boasts import Boast, boast_of
from ...exchange.exports import Form
from ...formats import fragments
from ...ledger.games import has_row
from ...ledger.summary import Summary
from ...messages import Words, say
from ...rules import sources
from ...rules import transcript as transcripts
from ...rules.course import Course, Status
from ...rules.record import Action, Identity, Move, Origin, setup_to_deal
from .. import views
from ..game_view import Cue, GameView, cue_of, news_of, opening_words, view_of
from ..remarks import Remark
from ..tickets import Addition, Held, Ticket
from ..views import Chances, Exported, HintView, Slice

__all__ = [
    "boast",
    "click",
    "daily",
    "export",
    "hint",
    "new",
    "odds",
    "onward",
    "resume",
    "retry",
    "undo",
]


class Deal(NamedTuple):
    """Sizes and the seed travel as they were typed, so that Python is the one to judge them."""

    level: str
    columns: str
    rows: str
    mines: str
    no_guess: bool
    logic: str  # the grade of a board without guesses, or empty for any
    seed: str | None


class Gesture(StrEnum):
    PRIMARY = "primary"  # a left click or a tap
    SECONDARY = "secondary"  # a right click or a hold
    HOLD = "hold"  # with "hold to reveal" chosen: the opposite of a tap
    BOTH = "both"  # a middle click, or left and right together


class Press(NamedTuple):
    gesture: Gesture
    cell: Cell
    flag_mode: bool
    chording: bool
    allow_guesses: bool  # the player takes an ordinary board, after the dealer gave up


class Turn(NamedTuple):
    """What comes with every move, since any may need the odds after it."""

    at_ms: int
    with_odds: bool


class Played(NamedTuple):
    """All that there is to draw, to say and to store."""

    id: str
    addition: Addition
    view: GameView
    news: Words = ()
    cue: Cue | None = None
    odds: Chances | None = None
    trouble: Words = ()  # why there are no odds, though they were asked for
    hint: HintView | None = None
    verdict: Remark | None = None  # of a loss
    review: Slice | None = None  # of a win; `replay.review` has the rest
    has_row: bool = False  # the ledger is to have the game as it now is; see `results.file`


def new(deal: Deal, identity: Identity) -> Played:
    logic: Any = deal.logic if deal.no_guess and deal.logic else None
    if deal.level == CUSTOM:
        width, height, mines = map(typed_number, (deal.columns, deal.rows, deal.mines))
        settings = Settings(width, height, mines, deal.no_guess, logic)
    else:
        settings = level_settings(deal.level, no_guess=deal.no_guess, logic=logic)
    seed = None if deal.seed is None else typed_number(deal.seed)
    return begun(Course(setup_to_deal(settings, seed)), identity)


def typed_number(text: str) -> Any:
    """A number from a form or an attribute. Other text is kept, for an error to quote."""
    text = text.strip()[:30]
    return int(text) if text.removeprefix("-").isdecimal() else text


def daily(
    date: str, identity: Identity, summary: str | None, records: list[str], saved: list[str]
) -> Played:
    """The day's try goes on, if it is among the ledger's `records` or the `saved` transcripts."""
    setup = sources.daily(date)
    if Summary.loads(summary).days.has_result(date):
        return begun(Course(setup._replace(origin=Origin.RETRIED)), identity)
    games = []
    for text in saved:
        with suppress(FormatError):
            games.append(transcripts.read(text))
    for record in records:
        with suppress(FormatError):
            games.append(Course.loads(fragments.unpack(record)))
    if going := [it for it in games if it.setup.day == date and has_row(it) and not it.endings]:
        return played(Held(max(going, key=lambda course: len(course.moves))))
    return begun(Course(setup), identity)


def retry(game: Ticket, identity: Identity) -> Played:
    return begun(Course(sources.retried(Held.named_by(game).course)), identity)


def onward(game: Ticket, step: int, identity: Identity) -> Played:
    """A finished game, to be played on from the board after so many moves."""
    return begun(Course(sources.continued(Held.named_by(game).course, step)), identity)


def begun(course: Course, identity: Identity) -> Played:
    course.setup = course.setup._replace(identity=identity)
    return played(Held(course))._replace(news=opening_words(course))


def resume(transcript: str, identity: Identity, with_odds: bool) -> Played:
    """A saved game. `identity` is used only if its record has none."""
    held = Held.reading(transcript)
    course = held.course
    if course.setup.identity is None:
        course.setup = course.setup._replace(identity=identity)
    return played(held, with_odds)


def click(game: Ticket, turn: Turn, press: Press) -> Played:
    held = Held.named_by(game)
    course, setup = held.course, held.course.setup
    if press.allow_guesses and setup.settings and not setup.layout:
        course.setup = setup._replace(settings=replace(setup.settings, no_guess=False, logic=None))
    made = len(course.moves)
    if action := _meaning(press, course):
        course.make(Move(turn.at_ms, action, press.cell))
    reply = played(held, turn.with_odds)
    if len(course.moves) == made:
        return reply if course.over else reply._replace(news=(say("said.idle"),))
    return reply._replace(news=news_of(course), cue=cue_of(course))


def _meaning(press: Press, course: Course) -> Action | None:
    on_number = course.board.grid.bit(*press.cell) & course.board.revealed
    if on_number and press.gesture in (Gesture.PRIMARY, Gesture.BOTH) and press.chording:
        return Action.CHORD
    if press.gesture is Gesture.BOTH:
        return None
    return Action.FLAG if is_flagging(press.gesture, press.flag_mode) else Action.REVEAL


def is_flagging(gesture: Gesture, flag_mode: bool) -> bool:
    return not flag_mode if gesture is Gesture.HOLD else gesture is Gesture.SECONDARY or flag_mode


def undo(game: Ticket, turn: Turn) -> Played:
    held = Held.named_by(game)
    held.course.make(Move(turn.at_ms, Action.UNDO))
    return played(held, turn.with_odds)._replace(news=news_of(held.course))


def hint(game: Ticket, turn: Turn) -> Played:
    held = _under_way(game)
    found = views.hint_on(held.course.survey_of(held.course.board))
    held.course.make(Move(turn.at_ms, Action.HINT))
    return played(held, turn.with_odds)._replace(hint=found)


def odds(game: Ticket, turn: Turn) -> Played:
    held = _under_way(game)
    chances = views.chances_of(held.course.survey_of(held.course.board))
    return shown_odds(held, turn.at_ms)._replace(odds=chances)


def shown_odds(held: Held, at_ms: int) -> Played:
    """Mark the game as helped. The odds may stay on for many moves, so that is recorded once."""
    if not held.course.helped:
        held.course.make(Move(at_ms, Action.ODDS))
    return played(held)


def _under_way(game: Ticket) -> Held:
    held = Held.named_by(game)
    if held.course.status is not Status.PLAYING:
        raise MoveError(say("error.not-playing"))
    return held


def export(game: Ticket, form: Form) -> Exported:
    course = Held.named_by(game).course
    return Exported(exports.export(course, form, len(course.moves)))


def boast(game: Ticket, title: str) -> Boast:
    return boast_of(Held.named_by(game).course, title)


def played(held: Held, with_odds: bool = False) -> Played:
    course = held.course
    identity = course.setup.identity
    name = identity.id if identity else ""
    reply = Played(name, held.addition(), view_of(course), has_row=has_row(course))
    if course.status is Status.LOST:
        return reply._replace(verdict=views.verdict_on(course))
    if course.status is Status.WON:
        return reply._replace(review=views.slice_of(course, None))
    # Odds come only for a game that is marked as helped, whatever the page asks.
    if with_odds and course.helped:
        try:
            return reply._replace(odds=views.chances_of(course.survey_of(course.board)))
        except TooComplexError as error:
            return reply._replace(trouble=words_of(error))
    return reply
