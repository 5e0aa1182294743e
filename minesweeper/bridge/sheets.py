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
from .remarks import Walk, step_on, walk_through

LESSON_NAMES = list(LESSONS)


class Place(NamedTuple):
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


class Sheet(NamedTuple):
    """All that there is to draw, to say and to store."""

    mode: Literal["learn"]
    place: Place
    title: Message
    pages: int  # of the lesson
    board: BoardView
    words: Words
    outcome: Outcome = Outcome.OPEN
    takes_moves: bool = True
    onward: Message | None = None  # the label of the button that leads on
    walk: Walk | None = None
    walk_boards: tuple[BoardView, ...] = ()  # the board that each of its steps is drawn on
    walk_waits: bool = False  # until the player asks for it
    graduates: bool = False  # the last lesson is done, and a deep board is on offer
    learnt: Batch | None = None  # for the ledger


def lesson_page(name: str, page: int) -> Sheet:
    place = Place(_tasks_of(name)[page], LESSONS[name].technique, name, page)
    if page:
        return sheet_of(place, prompt_of(place))
    shown = demonstration(LESSONS[name])
    walk = Walk((), [step_on(example.survey, slide, None) for example, slide in shown])
    sheet = sheet_of(place)._replace(takes_moves=False, onward=say("learn.your-turn"))
    return sheet._replace(
        walk=walk, walk_boards=tuple(_view(example.board) for example, _ in shown)
    )


def sheet_of(place: Place, *words: Message) -> Sheet:
    if place.lesson:
        title = say(f"lesson.{place.lesson}.title")
    else:
        title = say("learn.mix" if place.mixed else f"technique.{place.technique}")
    pages = len(_tasks_of(place.lesson)) if place.lesson else 0
    return Sheet("learn", place, title, pages, _view(board_in(place.task.diagram)), words)


def solved(sheet: Sheet) -> Sheet:
    place, sheet = sheet.place, sheet._replace(takes_moves=False)
    if not ends_a_lesson(place):
        return sheet._replace(onward=say("learn.next" if place.lesson else "learn.next-puzzle"))
    graduates = place.lesson == LESSON_NAMES[-1]
    return sheet._replace(
        words=(sheet.words[0], say(f"lesson.{place.lesson}.end")),
        onward=say("learn.practise" if graduates else "learn.next-lesson"),
        graduates=graduates,
    )


def with_walk(sheet: Sheet, examiner: Examiner, why: Advice | None) -> Sheet:
    if not why:
        return sheet
    boards = (_view(examiner.board),) * len(why.slides)
    return sheet._replace(walk=walk_through(examiner.survey, why), walk_boards=boards)


def prompt_of(place: Place) -> Message:
    return say(f"learn.goal.{place.task.goal}")


def ends_a_lesson(place: Place) -> bool:
    """Whether this is the last task of a lesson."""
    return place.lesson is not None and place.page >= len(_tasks_of(place.lesson)) - 1


def _tasks_of(name: str) -> tuple[Task, ...]:
    if name not in LESSONS:
        raise FormatError(say("error.no-lesson"))
    return LESSONS[name].tasks


def _view(board: Board) -> BoardView:
    assert board.field is not None
    return BoardView(board.seen_rows(), (board.field.mines & ~board.flagged).bit_count())
