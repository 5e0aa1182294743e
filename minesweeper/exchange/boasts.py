"""A finished game's result as a short text with a link, neither of which gives a mine away."""

from typing import NamedTuple

from ..errors import MoveError
from ..messages import Words, say
from ..rules import scoring
from ..rules.course import Course, Status
from . import links


class Boast(NamedTuple):
    words: Words
    link: str  # a fragment that opens the same board


def boast_of(course: Course, title: str) -> Boast:
    """`title` names the level or the day, in the player's language."""
    layout, day = course.setup.layout, course.setup.day
    if not (course.over and layout):
        raise MoveError(say("error.gives-away"))
    seconds = scoring.to_seconds(course.elapsed_ms)
    if course.status is Status.WON:
        result = say("boast.won", title=title, seconds=seconds)
    else:
        share = scoring.solved(course) / scoring.to_solve(course)
        result = say("boast.lost", title=title, share=share)
    words = (result, say("boast.helped")) if course.helped else (result,)
    return Boast(words, links.daily_link(day) if day else links.board_link(layout))
