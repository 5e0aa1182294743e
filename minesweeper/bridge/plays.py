"""The games seen last, by their record, so that a move does not replay all the moves before it."""

from ..documents import Fields
from ..play import Play

_CAPACITY = 6
_plays: dict[str, Play] = {}


def take(request: Fields) -> Play:
    """The request's game, to be changed and handed to `keep`."""
    record = request.get("record", str)
    return _plays.pop(record, None) or Play.loads(record)


def look(request: Fields) -> Play:
    """The request's game, to be left as it is."""
    play = take(request)
    _remember(request.get("record", str), play)
    return play


def keep(play: Play) -> str:
    """The game's record, by which it will be found again."""
    record = play.dumps()
    _remember(record, play)
    return record


def _remember(record: str, play: Play) -> None:
    _plays[record] = play
    if len(_plays) > _CAPACITY:
        del _plays[next(iter(_plays))]
