"""A page of a lesson, or a puzzle, as the learn mode draws it."""

from typing import Literal, NamedTuple

from ..coach.diagrams import board_in
from ..coach.hints import Advice
from ..coach.lessons import LESSONS, demonstration
from ..coach.tasks import Examiner, Outcome, Task
from ..errors import FormatError
from ..ledger.rows import Puzzle
from ..messages import Message, Words, say
from ..rules.board import Board
from ..solver.proofs import Technique
from .entries import Batch
from .remarks import Explanation, explanation_of, step_on

LESSON_NAMES = list(LESSONS)


class Exercise(NamedTuple):
    task: Task
    technique: Technique
    lesson: str | None = None
    page: int = 0  # of the lesson: 0 is its example
    mixed: bool = False
    own: Puzzle | None = None  # if it is from a game
    counted: bool = False  # set by the first answer to a puzzle, the only one that counts


class BoardView(NamedTuple):
    rows: tuple[str, ...]
    mines_left: int


class LearnView(NamedTuple):
    """All that there is to draw, to say and to store."""

    mode: Literal["learn"]
    exercise: Exercise
    title: Message
    pages: int  # of the lesson
    board: BoardView
    words: Words
    outcome: Outcome = Outcome.OPEN
    takes_moves: bool = True
    onward: Message | None = None  # the label of the button that leads on
    explanation: Explanation | None = None
    step_boards: tuple[BoardView, ...] = ()  # the board that each of its steps is drawn on
    explanation_waits: bool = False  # until the player asks for it
    graduates: bool = False  # the last lesson is done, and a deep board is on offer
    learnt: Batch | None = None  # for the ledger


def lesson_page(name: str, page: int) -> LearnView:
    exercise = Exercise(_tasks_of(name)[page], LESSONS[name].technique, name, page)
    if page:
        return view_of(exercise, prompt_of(exercise))
    shown = demonstration(LESSONS[name])
    explanation = Explanation(
        (), [step_on(example.survey, slide, None) for example, slide in shown]
    )
    view = view_of(exercise)._replace(takes_moves=False, onward=say("learn.your-turn"))
    return view._replace(
        explanation=explanation, step_boards=tuple(_view(example.board) for example, _ in shown)
    )


def view_of(exercise: Exercise, *words: Message) -> LearnView:
    if exercise.lesson:
        title = say(f"lesson.{exercise.lesson}.title")
    else:
        title = say("learn.mix" if exercise.mixed else f"technique.{exercise.technique}")
    pages = len(_tasks_of(exercise.lesson)) if exercise.lesson else 0
    return LearnView("learn", exercise, title, pages, _view(board_in(exercise.task.diagram)), words)


def solved(view: LearnView) -> LearnView:
    exercise, view = view.exercise, view._replace(takes_moves=False)
    if not ends_a_lesson(exercise):
        return view._replace(onward=say("learn.next" if exercise.lesson else "learn.next-puzzle"))
    graduates = exercise.lesson == LESSON_NAMES[-1]
    return view._replace(
        words=(view.words[0], say(f"lesson.{exercise.lesson}.end")),
        onward=say("learn.practise" if graduates else "learn.next-lesson"),
        graduates=graduates,
    )


def with_explanation(view: LearnView, examiner: Examiner, why: Advice | None) -> LearnView:
    if not why:
        return view
    boards = (_view(examiner.board),) * len(why.slides)
    return view._replace(explanation=explanation_of(examiner.survey, why), step_boards=boards)


def prompt_of(exercise: Exercise) -> Message:
    return say(f"learn.goal.{exercise.task.goal}")


def ends_a_lesson(exercise: Exercise) -> bool:
    """Whether this is the last task of a lesson."""
    return exercise.lesson is not None and exercise.page >= len(_tasks_of(exercise.lesson)) - 1


def _tasks_of(name: str) -> tuple[Task, ...]:
    if name not in LESSONS:
        raise FormatError(say("error.no-lesson"))
    return LESSONS[name].tasks


def _view(board: Board) -> BoardView:
    assert board.field is not None
    return BoardView(board.seen_rows(), (board.field.mines & ~board.flagged).bit_count())
