"""The learn mode: lessons and practice. The page hands a sheet's `place` back with each request."""

from ...coach.tasks import Examiner, Goal, Outcome
from ...core.grid import Cell
from ...ledger.merging import Copy
from ...ledger.rows import Answer, Row, Try, lesson_row, puzzle_row
from ...ledger.summary import Summary
from ...messages import say
from ...rules.record import Action, Identity
from ...solver.proofs import Technique
from ..entries import Batch, batch_of
from ..practice import Occasion, next_puzzle, simplest_on
from ..sheets import (
    LESSON_NAMES,
    Place,
    Sheet,
    ends_a_lesson,
    lesson_page,
    prompt_of,
    sheet_of,
    solved,
    with_walk,
)
from .play import Gesture, is_flagging

__all__ = ["hint", "lesson", "onward", "practise", "press"]


def lesson(name: str | None, summary: str | None) -> Sheet:
    """The start of this lesson, or of the first that is not done."""
    done = Summary.loads(summary).learning.lessons
    return lesson_page(
        name or next((name for name in LESSON_NAMES if name not in done), LESSON_NAMES[0]), 0
    )


def practise(technique: Technique | None, summary: str | None, occasion: Occasion) -> Sheet:
    """A puzzle of this technique, or of the mix."""
    return next_puzzle(technique, Summary.loads(summary).learning, occasion)


def onward(place: Place, summary: str | None, occasion: Occasion) -> Sheet:
    if not place.lesson:
        # Own puzzles alternate with new ones, so that a bad game does not fill the whole practice.
        occasion = occasion._replace(puzzles=[]) if place.own else occasion
        return practise(None if place.mixed else place.technique, summary, occasion)
    if not ends_a_lesson(place):
        return lesson_page(place.lesson, place.page + 1)
    later = LESSON_NAMES[LESSON_NAMES.index(place.lesson) + 1 :]
    return lesson_page(later[0], 0) if later else practise(None, summary, occasion)


def press(place: Place, gesture: Gesture, cell: Cell, flag_mode: bool, identity: Identity) -> Sheet:
    examiner = Examiner(place.task)
    board = examiner.board
    bit = board.grid.bit(*cell)
    flagging = is_flagging(gesture, flag_mode)
    action = Action.CHORD if bit & board.revealed else Action.FLAG if flagging else Action.REVEAL
    outcome, task, words, why = examiner.judge(action, board.grid.index_of(*cell))
    if outcome is Outcome.OPEN:
        return sheet_of(place._replace(task=task), *words, prompt_of(place))
    sheet = sheet_of(place._replace(task=task, counted=True), *words)._replace(outcome=outcome)
    if outcome is Outcome.SOLVED:
        sheet = solved(sheet)._replace(walk_waits=task.goal is not Goal.GUESS)
    answer = Answer.RIGHT if outcome is Outcome.SOLVED else Answer.WRONG
    return with_walk(sheet, examiner, why)._replace(learnt=_learnt(place, answer, identity))


def hint(place: Place, identity: Identity) -> Sheet:
    """The way to the answer. In practice it counts as a miss."""
    examiner = Examiner(place.task)
    words = (say("learn.chord-hint"),) if place.task.goal is Goal.CHORD else ()
    sheet = with_walk(sheet_of(place._replace(counted=True), *words), examiner, examiner.advice())
    return sheet._replace(learnt=_learnt(place, Answer.WRONG, identity))


def _learnt(place: Place, answer: Answer, identity: Identity) -> Batch | None:
    if place.lesson:
        is_done = ends_a_lesson(place) and answer is Answer.RIGHT
        return batch_of([Copy(lesson_row(place.lesson, identity.date))]) if is_done else None
    if place.counted:
        return None
    # A position from a game may have an easier answer than the one that was missed.
    technique = (place.own and simplest_on(place.own.diagram)) or place.technique
    rows = [Row(f"try/{identity.id}", Try(technique, answer), identity.date)]
    if place.own:
        rows.append(puzzle_row(place.own, identity.date)._replace(deleted=True))
    return batch_of(map(Copy, rows))
