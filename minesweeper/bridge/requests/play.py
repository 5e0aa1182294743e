"""The play mode: start a game, or make a move in it."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ...core.grid import Cell
from ...core.settings import CUSTOM, Settings, level_settings
from ...errors import FormatError, MoveError, TooComplexError, words_of
from ...exchange import exports
from ...exchange.exports import Form
from ...exchange.share import SharedResult, result_to_share
from ...formats import fragments
from ...ledger.games import has_row
from ...ledger.summary import Summary
from ...messages import Words, say
from ...rules import sources
from ...rules import transcript as transcripts
from ...rules.game_state import GameState, Status
from ...rules.record import Action, Identity, Move, Origin, setup_to_deal
from ...solver.budget import SliceOverrunError, one_slice
from ...solver.proofs import Technique
from .. import views
from ..game_cache import Addition, CachedGame, GameRef
from ..game_view import (
    Cue,
    GameView,
    Tip,
    could_have_cleared,
    cue_of,
    news_of,
    opening_words,
    view_of,
)
from ..gestures import Gesture, is_flagging
from ..remarks import Remark
from ..views import Chances, Exported, HintView, Slice

__all__ = [
    "click",
    "daily",
    "export",
    "hint",
    "new",
    "odds",
    "onward",
    "resume",
    "retry",
    "share",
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


class SavedTry(NamedTuple):
    transcript: str
    clock_ms: int  # which has run on since the last move


class Played(NamedTuple):
    """All that there is to draw, to say and to store."""

    id: str
    addition: Addition
    view: GameView
    news: Words = ()
    cue: Cue | None = None
    tip: Tip | None = None  # an option that would have helped with this move
    odds: Chances | None = None
    trouble: Words = ()  # why there are no odds, though they were asked for
    hint: HintView | None = None
    verdict: Remark | None = None  # of a loss
    review: Slice | None = None  # of a win; `replay.review` has the rest
    has_row: bool = False  # the ledger is to have the game as it now is; see `results.file`
    is_outdated: bool = False  # see `resume`


def new(deal: Deal, identity: Identity) -> Played:
    logic: Any = deal.logic if deal.no_guess and deal.logic else None
    if deal.level == CUSTOM:
        width, height, mines = map(typed_number, (deal.columns, deal.rows, deal.mines))
        settings = Settings(width, height, mines, deal.no_guess, logic)
    else:
        settings = level_settings(deal.level, no_guess=deal.no_guess, logic=logic)
    seed = None if deal.seed is None else typed_number(deal.seed)
    return begun(GameState(setup_to_deal(settings, seed)), identity)


def typed_number(text: str) -> Any:
    """A number from a form or an attribute. Other text is kept, for an error to quote."""
    text = text.strip()[:30]
    return int(text) if text.removeprefix("-").isdecimal() else text


def daily(
    date: str, identity: Identity, summary: str | None, records: list[str], saved: list[SavedTry]
) -> Played:
    """The day's try goes on, if it is among the `saved` games or the ledger's `records`."""
    setup = sources.daily(date)
    if Summary.loads(summary).days.has_result(date):
        return begun(GameState(setup._replace(origin=Origin.RETRIED)), identity)
    copies = []
    for text, clock_ms in saved:
        with suppress(FormatError):
            copies.append((transcripts.read(text), clock_ms))
    for record in records:
        with suppress(FormatError):
            copies.append((GameState.loads(fragments.unpack(record)), 0))
    tries = [
        (it, ms) for it, ms in copies if it.setup.day == date and has_row(it) and not it.endings
    ]
    if not tries:
        return begun(GameState(setup), identity)
    state, clock_ms = max(tries, key=lambda copy: (len(copy[0].moves), copy[1]))
    reply = played(CachedGame(state))
    return reply._replace(view=reply.view._replace(last_ms=max(state.last_ms, clock_ms)))


def retry(game: GameRef, identity: Identity) -> Played:
    return begun(GameState(sources.retried(CachedGame.named_by(game).state)), identity)


def onward(game: GameRef, step: int, identity: Identity) -> Played:
    """A finished game, to be played on from the board after so many moves."""
    return begun(GameState(sources.continued(CachedGame.named_by(game).state, step)), identity)


def begun(state: GameState, identity: Identity) -> Played:
    state.setup = state.setup._replace(identity=identity)
    return played(CachedGame(state))._replace(news=opening_words(state))


def resume(transcript: str, identity: Identity, with_odds: bool, daily_of: str | None) -> Played:
    """A saved game. `identity` is used only if its record has none.

    A host's daily board moves on to `daily_of`, unless an earlier one is still being played.
    """
    cached = CachedGame.reading(transcript)
    state = cached.state
    if state.setup.identity is None:
        state.setup = state.setup._replace(identity=identity)
    is_outdated = daily_of not in (None, state.setup.day) and state.status is not Status.PLAYING
    return played(cached, with_odds)._replace(is_outdated=is_outdated)


def click(game: GameRef, turn: Turn, press: Press) -> Played:
    cached = CachedGame.named_by(game)
    state, setup = cached.state, cached.state.setup
    if press.allow_guesses and setup.settings and not setup.layout:
        state.setup = setup._replace(settings=replace(setup.settings, no_guess=False, logic=None))
    made = len(state.moves)
    if action := _meaning(press, state):
        state.make(Move(turn.at_ms, action, press.cell))
    reply = played(cached, turn.with_odds)
    if len(state.moves) == made:
        return reply if state.over else reply._replace(news=(say("said.idle"),))
    tip = Tip.CLEAR_AROUND if could_have_cleared(state) and not press.chording else reply.tip
    return reply._replace(news=news_of(state), cue=cue_of(state), tip=tip)


def _meaning(press: Press, state: GameState) -> Action | None:
    on_number = state.board.grid.bit(*press.cell) & state.board.revealed
    if on_number and press.gesture in (Gesture.PRIMARY, Gesture.BOTH) and press.chording:
        return Action.CHORD
    if press.gesture is Gesture.BOTH:
        return None
    return Action.FLAG if is_flagging(press.gesture, press.flag_mode) else Action.REVEAL


def undo(game: GameRef, turn: Turn) -> Played:
    cached = CachedGame.named_by(game)
    cached.state.make(Move(turn.at_ms, Action.UNDO))
    return played(cached, turn.with_odds)._replace(news=news_of(cached.state))


def hint(game: GameRef, turn: Turn) -> Played:
    cached = _under_way(game)
    found = views.hint_on(cached.state.survey_of(cached.state.board))
    cached.state.make(Move(turn.at_ms, Action.HINT))
    return played(cached, turn.with_odds)._replace(hint=found)


def odds(game: GameRef, turn: Turn) -> Played:
    cached = _under_way(game)
    chances = views.chances_of(cached.state.survey_of(cached.state.board))
    return shown_odds(cached, turn.at_ms)._replace(odds=chances)


def shown_odds(cached: CachedGame, at_ms: int) -> Played:
    """Mark the game as helped. The odds may stay on for many moves, so that is recorded once."""
    if not cached.state.helped:
        cached.state.make(Move(at_ms, Action.ODDS))
    return played(cached)


def _under_way(game: GameRef) -> CachedGame:
    cached = CachedGame.named_by(game)
    if cached.state.status is not Status.PLAYING:
        raise MoveError(say("error.not-playing"))
    return cached


def export(game: GameRef, form: Form) -> Exported:
    state = CachedGame.named_by(game).state
    return Exported(exports.export(state, form, len(state.moves)))


def share(game: GameRef, title: str) -> SharedResult:
    return result_to_share(CachedGame.named_by(game).state, title)


def played(cached: CachedGame, with_odds: bool = False) -> Played:
    state = cached.state
    identity = state.setup.identity
    name = identity.id if identity else ""
    reply = Played(name, cached.addition(), view_of(state), has_row=has_row(state))
    if state.status is Status.LOST:
        verdict, technique = views.verdict_on(state)
        is_unlucky = technique is Technique.GUESS and state.setup.origin is Origin.FRESH
        return reply._replace(verdict=verdict, tip=Tip.NO_GUESS if is_unlucky else None)
    if state.status is Status.WON:
        with suppress(SliceOverrunError), one_slice():
            return reply._replace(review=views.slice_of(state, None))
        return reply
    # Odds come only for a game that is marked as helped, whatever the page asks.
    if with_odds and state.helped:
        try:
            return reply._replace(odds=views.chances_of(state.survey_of(state.board)))
        except TooComplexError as error:
            return reply._replace(trouble=words_of(error))
    return reply
