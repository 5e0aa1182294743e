"""Open a link, a file or pasted text, in the mode that suits it."""

from typing import Literal, NamedTuple

from ...exchange.readers import read_anything
from ...rules.course import Course
from ...rules.record import Identity, Setup
from ...rules.sources import is_helped_by
from ..tickets import Held, Ticket
from .play import Played, begun, shown_odds
from .replay import ReplayStart, replay_of
from .study import StudyStart, study_of

__all__ = ["load"]


class Opened(NamedTuple):
    board: Played | None = None  # to take the place of the game in hand
    visit: ReplayStart | StudyStart | None = None
    helped: Played | None = None  # the game in hand, now that the visit has helped it
    question: Literal["help"] | None = None  # to ask, before the request comes again as `agreed`


def load(data: bytes, game: Ticket, at_ms: int, identity: Identity, agreed: bool) -> Opened:
    content = read_anything(data)
    if isinstance(content, Setup):
        return Opened(board=begun(Course(content), identity))
    if isinstance(content, Course):
        if content.over:
            return Opened(visit=replay_of(content, own=False))
        return Opened(board=begun(content, identity))
    held, study = Held.named_by(game), study_of(content)
    if not is_helped_by(held.course, content):
        return Opened(visit=study)
    return (
        Opened(visit=study, helped=shown_odds(held, at_ms)) if agreed else Opened(question="help")
    )
