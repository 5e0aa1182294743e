"""The games seen last, by their record, so that a move does not replay all the moves before it."""

from ..formats.documents import Fields
from ..rules.course import Course

_CAPACITY = 6
_plays: dict[str, Course] = {}


def take(request: Fields) -> Course:
    """The request's game, to be changed and handed to `keep`."""
    record = request.get("record", str)
    return _plays.pop(record, None) or Course.loads(record)


def look(request: Fields) -> Course:
    """The request's game, to be left as it is."""
    course = take(request)
    _remember(request.get("record", str), course)
    return course


def keep(course: Course) -> str:
    """The game's record, by which it will be found again."""
    record = course.dumps()
    _remember(record, course)
    return record


def _remember(record: str, course: Course) -> None:
    _plays[record] = course
    if len(_plays) > _CAPACITY:
        del _plays[next(iter(_plays))]
