"""The score of a game, and whether it may stand as the best."""

from ..core.grid import Bits
from ..messages import Message, say
from .course import Course, Status
from .record import CLICKS, Origin

POINTS_PER_MINE = 50
RANKED_LEVELS = ("easy", "medium", "hard")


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
    """How much of the board's 3BV the moves have revealed."""
    return _played_for(course, course.board.revealed)


def to_solve(course: Course) -> int:
    return _played_for(course, course.board.field.safe if course.board.field else 0)


def _played_for(course: Course, revealed: Bits) -> int:
    """The 3BV in these cells, less that of a head start."""
    field = course.board.field
    if field is None:
        return 0
    return field.bbbv_within(revealed) - field.bbbv_within(course.boards[0].revealed)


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
