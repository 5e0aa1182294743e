"""The score of a game, and whether it may stand as the best."""

from ..formats import documents
from .course import Course, Status
from .record import Origin

POINTS_PER_MINE = 50
RANKED_LEVELS = ("easy", "medium", "hard")

_BEST_VERSION = 1
_NOT_FRESH = {
    Origin.SEEDED: "the board came from a seed",
    Origin.DAILY: "the daily board is shared by everyone",
    Origin.SHARED: "the board was shared",
    Origin.IMPORTED: "the board was imported",
    Origin.RETRIED: "the board was played before",
}


def seconds(course: Course) -> int:
    return course.elapsed_ms // 1000


def score(course: Course) -> int:
    if course.status is not Status.WON:
        return 0
    return max(1, POINTS_PER_MINE * course.mines - seconds(course))


def why_unranked(course: Course) -> str | None:
    """Why a win in this game cannot set the best score, or None if it can."""
    if course.setup.origin in _NOT_FRESH:
        return _NOT_FRESH[course.setup.origin]
    if course.setup.level not in RANKED_LEVELS:
        return "only Easy, Medium and Hard count"
    if course.helped:
        return "you had a hint, the odds or an undo"
    return None


def best_after(course: Course, best: int) -> int:
    return best if why_unranked(course) else max(best, score(course))


def dump_best(best: int) -> str:
    return documents.dump("score", _BEST_VERSION, best=best)


def load_best(text: str | None) -> int:
    return 0 if text is None else documents.load(text, "score", _BEST_VERSION).number("best")
