"""A task on the board, as lessons and puzzles draw it, and what a press or a hint makes of it."""

from typing import NamedTuple

from ..coach.hints import Advice
from ..coach.tasks import Examiner, Goal, Outcome, Task, position_of
from ..core.grid import Cell
from ..core.position import FLAG, Position
from ..messages import Message, Words, say
from ..rules.record import Action
from .gestures import Gesture, is_flagging
from .remarks import Explanation, explanation_of


class BoardView(NamedTuple):
    rows: tuple[str, ...]
    mines_left: int


class TaskView(NamedTuple):
    board: BoardView
    words: Words
    outcome: Outcome = Outcome.OPEN
    takes_moves: bool = True
    explanation: Explanation | None = None
    step_boards: tuple[BoardView, ...] = ()  # the board that each of its steps is drawn on
    explanation_waits: bool = False  # until the player asks for it


class TaskPress(NamedTuple):
    gesture: Gesture
    cell: Cell
    flag_mode: bool


def board_view(position: Position) -> BoardView:
    return BoardView(position.rows, position.mines - "".join(position.rows).count(FLAG))


def posed(task: Task, *words: Message) -> TaskView:
    """The task, with what it asks for after these words."""
    return TaskView(board_view(position_of(task)), (*words, say(f"learn.goal.{task.goal}")))


def answered(task: Task, press: TaskPress) -> tuple[Task, TaskView]:
    examiner, (gesture, cell, flag_mode) = Examiner(task), press
    board = examiner.board
    on_number = board.grid.bit(*cell) & board.revealed
    index, flagging = board.grid.index_of(*cell), is_flagging(gesture, flag_mode)
    action = Action.CHORD if on_number else Action.FLAG if flagging else Action.REVEAL
    by_the_button = action is Action.FLAG and gesture is Gesture.PRIMARY
    outcome, task, words, why = (
        examiner.judge_tap_in_flag_mode(index) if by_the_button else examiner.judge(action, index)
    )
    if outcome is Outcome.OPEN:
        return task, posed(task, *words)
    is_solved = outcome is Outcome.SOLVED
    view = TaskView(board_view(position_of(task)), words, outcome, takes_moves=not is_solved)
    view = view._replace(explanation_waits=is_solved and task.goal is not Goal.GUESS)
    return task, _explained(view, examiner, why) if why else view


def hinted(task: Task) -> TaskView:
    """The way to the answer."""
    examiner = Examiner(task)
    words = (say("learn.chord-hint"),) if task.goal is Goal.CHORD else ()
    return _explained(posed(task)._replace(words=words), examiner, examiner.advice())


def _explained(view: TaskView, examiner: Examiner, why: Advice) -> TaskView:
    boards = (board_view(examiner.position),) * len(why.slides)
    return view._replace(explanation=explanation_of(examiner.survey, why), step_boards=boards)
