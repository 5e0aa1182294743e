"""Open a link, a file or pasted text, in the mode that suits it."""

from typing import NamedTuple

from ...exchange.readers import read_anything
from ...rules.course import Course
from ...rules.record import Identity, Setup
from ...rules.sources import taken_up
from .play import Played, begun
from .replay import ReplayStart, replay_of
from .study import Study, study_of

__all__ = ["load"]


class Opened(NamedTuple):
    board: Played | None = None  # to take the place of the game in hand
    visit: ReplayStart | Study | None = None
    day: str | None = None  # of a daily board, which is for `play.daily` to set up


def load(data: bytes, identity: Identity) -> Opened:
    content = read_anything(data)
    if isinstance(content, Setup):
        day = content.day
        return Opened(day=day) if day else Opened(board=begun(Course(content), identity))
    if not isinstance(content, Course):
        return Opened(visit=study_of(content))
    if content.is_closed:
        return Opened(visit=replay_of(content, own=False))
    return Opened(board=begun(taken_up(content), identity))
