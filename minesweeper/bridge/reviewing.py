"""Requests about a finished game."""

from contextlib import suppress

from ..coach.review import Luck, judge_slice
from ..coach.verdict import verdict_on_loss
from ..errors import MoveError, TooComplexError
from ..formats.documents import Fields
from ..messages import in_english
from ..messages.patterns import percent
from ..rules.course import Course, Status
from . import plays, views
from .views import Reply


def verdict(request: Fields) -> Reply:
    """Why the game was lost. What there is to say of a win comes with the review's last slice."""
    course = _finished(request)
    if course.status is not Status.LOST:
        return {"verdict": None}
    words, cell, clues, _ = verdict_on_loss(course)
    return {"verdict": {"text": in_english(*words), "cell": cell, "clues": clues}}


def review(request: Fields) -> Reply:
    """Judge the next few moves. The page hands `next` back as `from`, until it is null."""
    course = _finished(request)
    first, luck = _read_progress(request.part("from")) if request.has("from") else (0, Luck())
    judgements, luck = judge_slice(course, first, luck)
    following = first + len(judgements)
    steps = [
        {"atMs": move.at_ms, "action": move.action, "cell": move.cell}
        | {"mark": judgement.mark, "risk": percent(judgement.risk)}
        for move, judgement in zip(course.moves[first:following], judgements, strict=True)
    ]
    done = following >= len(course.moves)
    return {
        "steps": steps,
        "total": len(course.moves),
        "next": None if done else {"step": following, **luck._asdict()},
        "luck": in_english(*luck.words) if done else None,
    }


def _read_progress(fields: Fields) -> tuple[int, Luck]:
    # JavaScript writes 1.0 as 1.
    survival = fields.raw.get("survival")
    if not (isinstance(survival, int | float) and 0 <= survival <= 1):
        raise fields.damaged("survival")
    guesses, needless, unjudged = map(fields.number, ("guesses", "needless", "unjudged"))
    return fields.number("step"), Luck(guesses, needless, unjudged, survival)


def frame(request: Fields) -> Reply:
    """The board after `step` moves, with the odds that the player faced there."""
    course = _finished(request)
    board = course.boards[request.number("step", high=len(course.moves))]
    odds = None
    if board.revealed and not board.exploded and not board.cleared:
        with suppress(TooComplexError):
            odds = views.odds(course.position_on(board))
    return {
        "rows": board.shown_rows(),
        "minesLeft": course.mines_left_on(board),
        "odds": odds,
    }


def _finished(request: Fields) -> Course:
    course = plays.look(request)
    if not course.over:
        raise MoveError("A game can be reviewed only when it has ended.")
    return course
