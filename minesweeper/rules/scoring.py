"""The score of a game, and whether it may stand as the best."""

from ..formats import documents
from ..messages import Message, say
from .course import Course, Status
from .record import CLICKS, Origin

POINTS_PER_MINE = 50
RANKED_LEVELS = ("easy", "medium", "hard")

_BEST_VERSION = 1


def seconds(course: Course) -> int:
    return course.elapsed_ms // 1000


def to_seconds(ms: int) -> float:
    """Cut to tenths, not rounded, so that it agrees with the clock's whole seconds."""
    return ms // 100 / 10


def score(course: Course) -> int:
    if course.status is not Status.WON:
        return 0
    return max(1, POINTS_PER_MINE * course.mines - seconds(course))


def solved(course: Course) -> int:
    """How much of the board's 3BV is revealed."""
    field = course.board.field
    return field.bbbv_within(course.board.revealed) if field else 0


def clicks(course: Course) -> int:
    return sum(move.action in CLICKS for move in course.moves)


def why_unranked(course: Course) -> Message | None:
    """Why a win in this game cannot set the best score, or None if it can."""
    if course.setup.origin is not Origin.FRESH:
        return say(f"unranked.{course.setup.origin}")
    if course.setup.level not in RANKED_LEVELS:
        return say("unranked.level")
    if course.setup.logic == "basic":
        return say("unranked.basic")
    return say("unranked.helped") if course.helped else None


def best_after(course: Course, best: int) -> int:
    return best if why_unranked(course) else max(best, score(course))


def dump_best(best: int) -> str:
    return documents.dump("score", _BEST_VERSION, best=best)


def load_best(text: str | None) -> int:
    return 0 if text is None else documents.load(text, "score", _BEST_VERSION).number("best")
