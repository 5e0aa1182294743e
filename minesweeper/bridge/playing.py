"""Requests that start a game or make a move."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from ..core.grid import Cell
from ..core.settings import CUSTOM, Settings, level_settings
from ..errors import MoveError
from ..formats.documents import Fields
from ..rules import sources
from ..rules.course import Course, Status
from ..rules.record import Action, Move, setup_to_deal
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
    return game_reply(Course(setup_to_deal(settings, seed)))


def _typed(request: Fields, name: str) -> Any:
    """A number from a form or an attribute. Other text passes on, to be refused with the range."""
    text = (request.optional(name, str) or "").strip()[:30]
    return int(text) if text.removeprefix("-").isdecimal() else text


def daily(request: Fields) -> Reply:
    return game_reply(Course(sources.daily(request.get("date", str))))


def retry(request: Fields) -> Reply:
    return game_reply(Course(sources.retried(plays.look(request))))


def allow_guesses(request: Fields) -> Reply:
    """The same game with its flags, to be dealt the ordinary way after the dealer gave up."""
    course = plays.take(request)
    if course.setup.settings and not course.setup.layout:
        course.setup = course.setup._replace(
            settings=replace(course.setup.settings, no_guess=False)
        )
    return game_reply(course)


def show(request: Fields) -> Reply:
    return game_reply(plays.take(request))


def click(request: Fields) -> Reply:
    course = plays.take(request)
    cell = request.number("x"), request.number("y")
    if action := _meaning(request, course, cell):
        course.make(Move(request.number("atMs"), action, cell))
    return game_reply(course)


def _meaning(request: Fields, course: Course, cell: Cell) -> Action | None:
    gesture = request.choice("gesture", Gesture)
    on_number = course.board.grid.bit(*cell) & course.board.revealed
    if on_number and gesture is not Gesture.SECONDARY and request.get("chording", bool):
        return Action.CHORD
    if gesture is Gesture.BOTH:
        return None
    flagging = gesture is Gesture.SECONDARY or request.get("flagMode", bool)
    return Action.FLAG if flagging else Action.REVEAL


def undo(request: Fields) -> Reply:
    course = plays.take(request)
    if course.can_undo:
        course.make(Move(request.number("atMs"), Action.UNDO))
    return game_reply(course)


def give_hint(request: Fields) -> Reply:
    course = _take_for_help(request)
    advice = views.advice(course.position)
    course.make(Move(request.number("atMs"), Action.HINT))
    return {**game_reply(course), "hint": advice}


def give_odds(request: Fields) -> Reply:
    course = _take_for_help(request)
    odds = views.odds(course.position)
    # The overlay asks again after every move; once in the record is enough.
    if not course.helped:
        course.make(Move(request.number("atMs"), Action.ODDS))
    return {**game_reply(course), "odds": odds}


def _take_for_help(request: Fields) -> Course:
    course = plays.take(request)
    if course.status is not Status.PLAYING:
        raise MoveError("Hints and odds are for a game under way.")
    return course
