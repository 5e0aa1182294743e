"""The replay mode: a finished game, move by move."""

from contextlib import suppress
from typing import Literal, NamedTuple

from ...coach.review import Judge, Mark
from ...coach.verdict import Hindsight
from ...errors import MoveError, TooComplexError
from ...exchange import exports
from ...exchange.exports import Form, forms_of
from ...messages import say
from ...rules.course import Course, Status, status_of
from .. import remarks, views
from ..remarks import Highlight, Remark, Role, Walk
from ..tickets import Addition, Held, Ticket
from ..views import Chances, Exported, Progress, Slice

__all__ = ["explain", "export", "frame", "review", "start"]

# Playback keeps the player's rhythm, but does not sit through long thought.
_SHORTEST_WAIT_MS, _LONGEST_WAIT_MS = 150, 1200


class Frame(NamedTuple):
    """The board after `step` moves, with the odds there and the move that the player then made."""

    step: int
    total: int
    rows: tuple[str, ...]
    mines_left: int
    seconds: int
    odds: Chances | None
    mark: Mark | None  # None at the end
    remark: Remark
    wait_ms: int  # in playback, until the next frame
    to_explain: int | None  # the move that "Show me" is about, if there is something to show
    is_open: bool  # the game was under way, so it can be played on from here


class ReplayStart(NamedTuple):
    mode: Literal["replay"]
    game: Addition  # the whole transcript
    forms: list[Form]
    own: bool  # the game in hand, and not one that was opened
    frame: Frame
    walk: Walk | None = None  # on that frame, if the replay was opened by "Show me"


def start(game: Ticket, at_the_loss: bool) -> ReplayStart:
    course = _finished(Held.named_by(game).course)
    if not at_the_loss:
        return replay_of(course, own=True)
    step = len(course.moves) - 1
    return replay_of(course, True, step)._replace(walk=_walk(course, step))


def replay_of(course: Course, own: bool, step: int = 0) -> ReplayStart:
    first = _frame(_finished(course), step)
    return ReplayStart("replay", Held(course).addition(), forms_of(course), own, first)


def frame(game: Ticket, step: int) -> Frame:
    """A step past the end gives the end."""
    course = _finished(Held.named_by(game).course)
    return _frame(course, min(step, len(course.moves)))


def explain(game: Ticket, step: int) -> Walk:
    """What the player could have known before this move."""
    course = _finished(Held.named_by(game).course)
    return _walk(course, min(step, len(course.moves) - 1))


def _walk(course: Course, step: int) -> Walk:
    hindsight = Hindsight(course, step)
    return remarks.walk_through(hindsight.survey, hindsight.advice())


def review(game: Ticket, progress: Progress | None) -> Slice:
    """The marks of the next few moves."""
    return views.slice_of(_finished(Held.named_by(game).course), progress)


def export(game: Ticket, form: Form, step: int) -> Exported:
    course = _finished(Held.named_by(game).course)
    return Exported(exports.export(course, form, min(step, len(course.moves))))


def _finished(course: Course) -> Course:
    if not course.over:
        raise MoveError(say("error.not-ended"))
    return course


def _frame(course: Course, step: int) -> Frame:
    board, total = course.boards[step], len(course.moves)
    odds, is_open = None, status_of(board) is Status.PLAYING
    if is_open:
        with suppress(TooComplexError):
            odds = views.chances_of(course.survey_of(board))
    times = [course.moves[min(max(at, 0), total - 1)].at_ms for at in (step - 1, step)]
    mark, remark = _comment(course, step)
    if start := course.start_on(board):
        remark = remark._replace(highlights=[Highlight(start, Role.START), *remark.highlights])
    return Frame(
        step=step,
        total=total,
        rows=board.shown_rows(),
        mines_left=course.mines_left_on(board),
        seconds=course.clock_at(times[1]) // 1000,
        odds=odds,
        mark=mark,
        remark=remark,
        wait_ms=min(max(times[1] - times[0], _SHORTEST_WAIT_MS), _LONGEST_WAIT_MS),
        to_explain=_to_explain(course, step, mark),
        is_open=is_open,
    )


def _to_explain(course: Course, step: int, mark: Mark | None) -> int | None:
    if mark is None:
        return step - 1 if course.status is Status.LOST else None
    return step if mark in (Mark.MISTAKE, Mark.NEEDLESS, Mark.FORCED) else None


def _comment(course: Course, step: int) -> tuple[Mark | None, Remark]:
    if step == len(course.moves):
        return None, views.verdict_on(course) if course.status is Status.LOST else remarks.remark(
            ()
        )
    move, judgement = course.moves[step], Judge(course).judge(step)
    words = [say(f"action.{move.action}")]
    if move.cell:
        words.append(remarks.place_of(move.cell))
    if judgement.is_guess:
        words.append(say("replay.risk", risk=judgement.risk))
    remark = remarks.remark(tuple(words), move.cell)
    return judgement.mark, remark._replace(spoken=remark.words)
