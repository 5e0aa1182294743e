"""Requests that start a game or make a move."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from .. import sources
from ..documents import Fields
from ..errors import MoveError
from ..grid import Cell
from ..play import Play, Status
from ..record import Action, Move, setup_to_deal
from ..settings import CUSTOM, Settings, level_settings
from . import plays, views
from .views import Reply, game_reply


class Gesture(StrEnum):
    PRIMARY = "primary"  # a left click or a tap
    SECONDARY = "secondary"  # a right click or a hold
    BOTH = "both"  # a middle click, or left and right together


def new(request: Fields) -> Reply:
    level, no_guess = request.get("level", str), request.get("noGuess", bool)
    if level == CUSTOM:
        width, height, mines = (_typed(request, name) for name in ("columns", "rows", "mines"))
        settings = Settings(width, height, mines, no_guess)
    else:
        settings = level_settings(level, no_guess=no_guess)
    seed = _typed(request, "seed") if request.has("seed") else None
    return game_reply(Play(setup_to_deal(settings, seed)))


def _typed(request: Fields, name: str) -> Any:
    """A number from a form or an attribute. Other text passes on, to be refused with the range."""
    text = (request.optional(name, str) or "").strip()[:30]
    return int(text) if text.removeprefix("-").isdecimal() else text


def daily(request: Fields) -> Reply:
    return game_reply(Play(sources.daily(request.get("date", str))))


def retry(request: Fields) -> Reply:
    return game_reply(Play(sources.retried(plays.look(request))))


def allow_guesses(request: Fields) -> Reply:
    """The same game with its flags, to be dealt the ordinary way after the dealer gave up."""
    play = plays.take(request)
    if play.setup.settings and not play.setup.layout:
        play.setup = play.setup._replace(settings=replace(play.setup.settings, no_guess=False))
    return game_reply(play)


def show(request: Fields) -> Reply:
    return game_reply(plays.take(request))


def click(request: Fields) -> Reply:
    play = plays.take(request)
    cell = request.number("x"), request.number("y")
    if action := _meaning(request, play, cell):
        play.make(Move(request.number("atMs"), action, cell))
    return game_reply(play)


def _meaning(request: Fields, play: Play, cell: Cell) -> Action | None:
    gesture = request.choice("gesture", Gesture)
    on_number = play.board.grid.bit(*cell) & play.board.revealed
    if on_number and gesture is not Gesture.SECONDARY and request.get("chording", bool):
        return Action.CHORD
    if gesture is Gesture.BOTH:
        return None
    flagging = gesture is Gesture.SECONDARY or request.get("flagMode", bool)
    return Action.FLAG if flagging else Action.REVEAL


def undo(request: Fields) -> Reply:
    play = plays.take(request)
    if play.can_undo:
        play.make(Move(request.number("atMs"), Action.UNDO))
    return game_reply(play)


def give_hint(request: Fields) -> Reply:
    play = _take_for_help(request)
    advice = views.advice(play.position)
    play.make(Move(request.number("atMs"), Action.HINT))
    return {**game_reply(play), "hint": advice}


def give_odds(request: Fields) -> Reply:
    play = _take_for_help(request)
    odds = views.odds(play.position)
    # The overlay asks again after every move; once in the record is enough.
    if not play.helped:
        play.make(Move(request.number("atMs"), Action.ODDS))
    return {**game_reply(play), "odds": odds}


def _take_for_help(request: Fields) -> Play:
    play = plays.take(request)
    if play.status is not Status.PLAYING:
        raise MoveError("Hints and odds are for a game under way.")
    return play
