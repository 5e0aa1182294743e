"""The learn mode: lessons and practice. The page hands `exercise` back with each request."""

from ...coach.tasks import Examiner, Goal, Outcome
from ...core.grid import Cell
from ...ledger.merging import Copy
from ...ledger.rows import Answer, Row, Try, lesson_row, puzzle_row
from ...ledger.summary import Summary
from ...messages import say
from ...rules.record import Action, Identity
from ...solver.proofs import Technique
from ..entries import Batch, batch_of
from ..learn_view import (
    LESSON_NAMES,
    Exercise,
    LearnView,
    ends_a_lesson,
    lesson_page,
    prompt_of,
    solved,
    view_of,
    with_explanation,
)
from ..practice import Occasion, next_puzzle, simplest_on
from .play import Gesture, is_flagging

__all__ = ["hint", "lesson", "onward", "practise", "press", "resume"]


def lesson(name: str | None, summary: str | None) -> LearnView:
    """The start of this lesson, or of the first that is not done."""
    done = Summary.loads(summary).learning.lessons
    return lesson_page(
        name or next((name for name in LESSON_NAMES if name not in done), LESSON_NAMES[0]), 0
    )


def practise(technique: Technique | None, summary: str | None, occasion: Occasion) -> LearnView:
    """A puzzle of this technique, or of the mix."""
    return next_puzzle(technique, Summary.loads(summary).learning, occasion)


def resume(exercise: Exercise) -> LearnView:
    """After a reload."""
    if exercise.lesson and not exercise.page:
        return lesson_page(exercise.lesson, 0)
    return view_of(exercise, prompt_of(exercise))


def onward(exercise: Exercise, summary: str | None, occasion: Occasion) -> LearnView:
    if not exercise.lesson:
        # Own puzzles alternate with new ones, so that a bad game does not fill the whole practice.
        occasion = occasion._replace(puzzles=[]) if exercise.own else occasion
        return practise(None if exercise.mixed else exercise.technique, summary, occasion)
    if not ends_a_lesson(exercise):
        return lesson_page(exercise.lesson, exercise.page + 1)
    later = LESSON_NAMES[LESSON_NAMES.index(exercise.lesson) + 1 :]
    return lesson_page(later[0], 0) if later else practise(None, summary, occasion)


def press(
    exercise: Exercise, gesture: Gesture, cell: Cell, flag_mode: bool, identity: Identity
) -> LearnView:
    examiner = Examiner(exercise.task)
    board = examiner.board
    bit = board.grid.bit(*cell)
    flagging = is_flagging(gesture, flag_mode)
    action = Action.CHORD if bit & board.revealed else Action.FLAG if flagging else Action.REVEAL
    index = board.grid.index_of(*cell)
    by_the_button = action is Action.FLAG and gesture is Gesture.PRIMARY
    outcome, task, words, why = (
        examiner.judge_tap_in_flag_mode(index) if by_the_button else examiner.judge(action, index)
    )
    if outcome is Outcome.OPEN:
        return view_of(exercise._replace(task=task), *words, prompt_of(exercise))
    view = view_of(exercise._replace(task=task, counted=True), *words)._replace(outcome=outcome)
    if outcome is Outcome.SOLVED:
        view = solved(view)._replace(explanation_waits=task.goal is not Goal.GUESS)
    answer = Answer.RIGHT if outcome is Outcome.SOLVED else Answer.WRONG
    return with_explanation(view, examiner, why)._replace(
        learnt=_learnt(exercise, answer, identity)
    )


def hint(exercise: Exercise, identity: Identity) -> LearnView:
    """The way to the answer. In practice it counts as a miss."""
    examiner = Examiner(exercise.task)
    words = (say("learn.chord-hint"),) if exercise.task.goal is Goal.CHORD else ()
    view = with_explanation(
        view_of(exercise._replace(counted=True), *words), examiner, examiner.advice()
    )
    return view._replace(learnt=_learnt(exercise, Answer.WRONG, identity))


def _learnt(exercise: Exercise, answer: Answer, identity: Identity) -> Batch | None:
    if exercise.lesson:
        is_done = ends_a_lesson(exercise) and answer is Answer.RIGHT
        return batch_of([Copy(lesson_row(exercise.lesson, identity.date))]) if is_done else None
    if exercise.counted:
        return None
    # A position from a game may have an easier answer than the one that was missed.
    technique = (exercise.own and simplest_on(exercise.own.diagram)) or exercise.technique
    rows = [Row(f"try/{identity.id}", Try(technique, answer), identity.date)]
    if exercise.own:
        rows.append(puzzle_row(exercise.own, identity.date)._replace(deleted=True))
    return batch_of(map(Copy, rows))
