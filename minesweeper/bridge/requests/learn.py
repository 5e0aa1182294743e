"""The learn mode: lessons. The page hands `exercise` back with each request."""

from typing import Literal, NamedTuple

from ...coach.lessons import LESSONS, Lesson, demonstration
from ...coach.tasks import Outcome, Task
from ...errors import FormatError
from ...ledger.merging import Copy
from ...ledger.rows import lesson_row
from ...ledger.summary import Summary
from ...messages import Message, say
from ..entries import Batch, batch_of
from ..remarks import Explanation, step_on
from ..task_view import TaskPress, TaskView, answered, board_view, hinted, posed

__all__ = ["hint", "lesson", "onward", "press", "resume"]

_NAMES = list(LESSONS)


class Exercise(NamedTuple):
    lesson: str
    page: int  # 0 is the lesson's example
    task: Task


class LearnView(NamedTuple):
    """All that there is to draw, to say and to store."""

    mode: Literal["learn"]
    exercise: Exercise
    title: Message
    pages: int
    task: TaskView
    onward: Message | None = None  # the label of the button that leads on
    graduates: bool = False  # the last lesson is done, so puzzles come next
    learnt: Batch | None = None  # for the ledger


def lesson(name: str | None, summary: str | None) -> LearnView:
    """The start of this lesson, or of the first that is not done."""
    done = Summary.loads(summary).learning.lessons
    return _page(name or next((name for name in _NAMES if name not in done), _NAMES[0]), 0)


def resume(exercise: Exercise) -> LearnView:
    """After a reload."""
    return _view(exercise, posed(exercise.task)) if exercise.page else _page(exercise.lesson, 0)


def onward(exercise: Exercise) -> LearnView:
    if not _ends_the_lesson(exercise):
        return _page(exercise.lesson, exercise.page + 1)
    return _page(_NAMES[(_NAMES.index(exercise.lesson) + 1) % len(_NAMES)], 0)


def press(exercise: Exercise, press: TaskPress, now_ms: int) -> LearnView:
    task, shown = answered(exercise.task, press)
    if shown.outcome is not Outcome.SOLVED:
        return _view(exercise._replace(task=task), shown)
    # The exercise stays as it was, which is how a reload brings it back.
    if not _ends_the_lesson(exercise):
        return _view(exercise, shown)._replace(onward=say("learn.next"))
    name, graduates = exercise.lesson, exercise.lesson == _NAMES[-1]
    shown = shown._replace(words=(shown.words[0], say(f"lesson.{name}.end")))
    return _view(exercise, shown)._replace(
        onward=say("learn.practise" if graduates else "learn.next-lesson"),
        graduates=graduates,
        learnt=batch_of([Copy(lesson_row(name, now_ms))]),
    )


def hint(exercise: Exercise) -> LearnView:
    return _view(exercise, hinted(exercise.task))


def _page(name: str, page: int) -> LearnView:
    exercise = Exercise(name, page, _named(name).tasks[page])
    if page:
        return _view(exercise, posed(exercise.task))
    shown = demonstration(LESSONS[name])
    example = posed(exercise.task)._replace(
        words=(),
        takes_moves=False,
        explanation=Explanation((), [step_on(it.survey, slide, None) for it, slide in shown]),
        step_boards=tuple(board_view(it.position) for it, _ in shown),
    )
    return _view(exercise, example)._replace(onward=say("learn.your-turn"))


def _view(exercise: Exercise, task: TaskView) -> LearnView:
    pages = len(_named(exercise.lesson).tasks)
    return LearnView("learn", exercise, say(f"lesson.{exercise.lesson}.title"), pages, task)


def _ends_the_lesson(exercise: Exercise) -> bool:
    return exercise.page >= len(_named(exercise.lesson).tasks) - 1


def _named(name: str) -> Lesson:
    if name not in LESSONS:
        raise FormatError(say("error.no-lesson"))
    return LESSONS[name]
