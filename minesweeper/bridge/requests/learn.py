"""The learn mode: lessons and practice. The page hands a sheet's `place` back with each request."""

from contextlib import suppress
from random import Random
from typing import Literal, NamedTuple

from ...coach.diagrams import board_in, diagram_of, survey_on
from ...coach.hints import Advice
from ...coach.lessons import LESSONS, demonstration
from ...coach.misses import first_new_move, misses_from
from ...coach.puzzles import PRACTISED, deal_puzzle, practised_as
from ...coach.tasks import Examiner, Goal, Outcome, Task
from ...core.grid import Cell
from ...errors import FormatError, MinesweeperError
from ...history.learning import MOST_PUZZLES, Learning, OwnPuzzle, Showing
from ...history.schedule import next_technique
from ...messages import Message, Words, say
from ...rules.board import Board
from ...rules.record import Action
from ...solver.proofs import Technique
from ...solver.prover import Prover
from ..ledger import Ledger, Stores
from ..remarks import Walk, step_on, walk_through
from ..tickets import Ticket, finished_game
from .play import Gesture, is_flagging
from .results import Answer, Learnt

__all__ = ["collect", "hint", "lesson", "onward", "practise", "press"]

_NAMES = list(LESSONS)


class Place(NamedTuple):
    task: Task
    technique: Technique
    lesson: str | None = None
    page: int = 0  # of the lesson: 0 is its example
    mixed: bool = False
    own: OwnPuzzle | None = None
    counted: bool = False  # only the first answer to a puzzle is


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
    learnt: Learnt | None = None  # for `results.learn`


class Occasion(NamedTuple):
    """What the choice of a puzzle depends on."""

    stores: Stores
    now_ms: int
    seed: int


class Harvest(NamedTuple):
    """How far a game has been searched for misses. The page hands it back for the next slice."""

    step: int
    found: int


class Collected(NamedTuple):
    learnt: Learnt | None
    next: Harvest | None


def lesson(name: str | None, stores: Stores) -> Sheet:
    """The start of this lesson, or of the first that is not done."""
    done = Ledger(stores).learning.lessons
    return _page(name or next((name for name in _NAMES if name not in done), _NAMES[0]), 0)


def practise(technique: Technique | None, occasion: Occasion) -> Sheet:
    """A puzzle of this technique, or of the mix."""
    return _puzzle(technique, occasion, may_be_own=True)


def onward(place: Place, occasion: Occasion) -> Sheet:
    if not place.lesson:
        # Own puzzles alternate with new ones, so that a bad game does not fill the whole practice.
        return _puzzle(None if place.mixed else place.technique, occasion, place.own is None)
    if not _is_last(place):
        return _page(place.lesson, place.page + 1)
    later = _NAMES[_NAMES.index(place.lesson) + 1 :]
    return _page(later[0], 0) if later else practise(None, occasion)


def press(place: Place, gesture: Gesture, cell: Cell, flag_mode: bool) -> Sheet:
    examiner = Examiner(place.task)
    board = examiner.board
    bit = board.grid.bit(*cell)
    flagging = is_flagging(gesture, flag_mode)
    action = Action.CHORD if bit & board.revealed else Action.FLAG if flagging else Action.REVEAL
    outcome, task, words, why = examiner.judge(action, bit.bit_length() - 1)
    if outcome is Outcome.OPEN:
        return _sheet(place._replace(task=task), *words, _prompt(place))
    sheet = _sheet(place._replace(task=task, counted=True), *words)._replace(outcome=outcome)
    if outcome is Outcome.SOLVED:
        sheet = _solved(sheet)._replace(walk_waits=task.goal is not Goal.GUESS)
    showing = Showing.RIGHT if outcome is Outcome.SOLVED else Showing.WRONG
    return _with_walk(sheet, examiner, why)._replace(learnt=_learnt(place, showing))


def hint(place: Place) -> Sheet:
    """The way to the answer. In practice it counts as a miss."""
    examiner = Examiner(place.task)
    words = (say("learn.chord-hint"),) if place.task.goal is Goal.CHORD else ()
    sheet = _with_walk(_sheet(place._replace(counted=True), *words), examiner, examiner.advice())
    return sheet._replace(learnt=_learnt(place, Showing.WRONG))


def collect(game: Ticket, harvest: Harvest | None) -> Collected:
    """Puzzles from the next few moves of a finished game."""
    course = finished_game(game)
    first, found = harvest or (first_new_move(course), 0)
    misses, step = misses_from(course, first)
    found += len(misses)
    # A tournament replay may be anyone's, so it gives puzzles and says nothing of the player.
    is_own = course.setup.player is None
    slips = [Answer(technique, Showing.SLIP) for technique, _ in misses if is_own]
    puzzles = [OwnPuzzle(technique, diagram) for technique, diagram in misses if diagram]
    learnt = Learnt(None, slips, puzzles, None) if slips or puzzles else None
    is_done = step >= len(course.moves) or found >= MOST_PUZZLES
    return Collected(learnt, None if is_done else Harvest(step, found))


def _tasks_of(name: str) -> tuple[Task, ...]:
    if name not in LESSONS:
        raise FormatError(say("error.no-lesson"))
    return LESSONS[name].tasks


def _page(name: str, page: int) -> Sheet:
    place = Place(_tasks_of(name)[page], LESSONS[name].technique, name, page)
    if page:
        return _sheet(place, _prompt(place))
    shown = demonstration(LESSONS[name])
    walk = Walk((), [step_on(example.survey, slide, None) for example, slide in shown])
    sheet = _sheet(place)._replace(takes_moves=False, onward=say("learn.your-turn"))
    return sheet._replace(
        walk=walk, walk_boards=tuple(_view(example.board) for example, _ in shown)
    )


def _puzzle(technique: Technique | None, occasion: Occasion, may_be_own: bool) -> Sheet:
    learning, mixed = Ledger(occasion.stores).learning, technique is None
    own = _own_puzzle(learning, technique) if may_be_own else None
    if own:
        place = Place(Task(Goal.CERTAIN, own.diagram), own.technique, mixed=mixed, own=own)
        return _sheet(place, say("learn.own-puzzle"), _prompt(place))
    taught = {LESSONS[name].technique for name in learning.lessons if name in LESSONS}
    skills = [learning.skill(each) for each in PRACTISED]
    technique = technique or next_technique(skills, taught, occasion.now_ms, Random(occasion.seed))
    if technique not in PRACTISED:
        raise FormatError(say("error.no-lesson"))
    task = Task(Goal.CERTAIN, diagram_of(deal_puzzle(technique, occasion.seed)))
    place = Place(task, technique, mixed=mixed)
    return _sheet(place, _prompt(place))


def _own_puzzle(learning: Learning, technique: Technique | None) -> OwnPuzzle | None:
    """The latest, which the player will remember best. One that is damaged is passed over."""
    for puzzle in reversed(learning.puzzles):
        if technique in (None, puzzle.technique) and _simplest_on(puzzle.diagram):
            return puzzle
    return None


def _simplest_on(diagram: str) -> Technique | None:
    with suppress(MinesweeperError):
        if proof := Prover(survey_on(board_in(diagram))).simplest_step():
            return practised_as(proof.technique)
    return None


def _sheet(place: Place, *words: Message) -> Sheet:
    if place.lesson:
        title = say(f"lesson.{place.lesson}.title")
    else:
        title = say("learn.mix" if place.mixed else f"technique.{place.technique}")
    pages = len(_tasks_of(place.lesson)) if place.lesson else 0
    return Sheet("learn", place, title, pages, _view(board_in(place.task.diagram)), words)


def _view(board: Board) -> BoardView:
    assert board.field is not None
    return BoardView(board.seen_rows(), (board.field.mines & ~board.flagged).bit_count())


def _solved(sheet: Sheet) -> Sheet:
    place, sheet = sheet.place, sheet._replace(takes_moves=False)
    if not _is_last(place):
        return sheet._replace(onward=say("learn.next" if place.lesson else "learn.next-puzzle"))
    graduates = place.lesson == _NAMES[-1]
    return sheet._replace(
        words=(sheet.words[0], say(f"lesson.{place.lesson}.end")),
        onward=say("learn.practise" if graduates else "learn.next-lesson"),
        graduates=graduates,
    )


def _is_last(place: Place) -> bool:
    """Whether this is the last task of a lesson."""
    return place.lesson is not None and place.page >= len(_tasks_of(place.lesson)) - 1


def _prompt(place: Place) -> Message:
    return say(f"learn.goal.{place.task.goal}")


def _with_walk(sheet: Sheet, examiner: Examiner, why: Advice | None) -> Sheet:
    if not why:
        return sheet
    boards = (_view(examiner.board),) * len(why.slides)
    return sheet._replace(walk=walk_through(examiner.survey, why), walk_boards=boards)


def _learnt(place: Place, showing: Showing) -> Learnt | None:
    if place.lesson:
        is_done = _is_last(place) and showing is Showing.RIGHT
        return Learnt(place.lesson, [], [], None) if is_done else None
    if place.counted:
        return None
    # A position from a game may have an easier answer than the one that was missed.
    technique = (place.own and _simplest_on(place.own.diagram)) or place.technique
    return Learnt(None, [Answer(technique, showing)], [], place.own)
