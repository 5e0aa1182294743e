"""The learn mode: lessons and practice. The page hands a sheet's `place` back with each request."""

from ...coach.tasks import Examiner, Goal, Outcome
from ...core.grid import Cell
from ...history.learning import Showing
from ...messages import say
from ...rules.record import Action
from ...solver.proofs import Technique
from ..ledger import Answer, Learnt, Ledger, Stores
from ..practice import Occasion, collect, next_puzzle, simplest_on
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

__all__ = ["collect", "hint", "lesson", "onward", "practise", "press"]


def lesson(name: str | None, stores: Stores) -> Sheet:
    """The start of this lesson, or of the first that is not done."""
    done = Ledger(stores).learning.lessons
    return lesson_page(
        name or next((name for name in LESSON_NAMES if name not in done), LESSON_NAMES[0]), 0
    )


def practise(technique: Technique | None, occasion: Occasion) -> Sheet:
    """A puzzle of this technique, or of the mix."""
    return next_puzzle(technique, occasion, may_be_own=True)


def onward(place: Place, occasion: Occasion) -> Sheet:
    if not place.lesson:
        # Own puzzles alternate with new ones, so that a bad game does not fill the whole practice.
        return next_puzzle(None if place.mixed else place.technique, occasion, place.own is None)
    if not ends_a_lesson(place):
        return lesson_page(place.lesson, place.page + 1)
    later = LESSON_NAMES[LESSON_NAMES.index(place.lesson) + 1 :]
    return lesson_page(later[0], 0) if later else practise(None, occasion)


def press(place: Place, gesture: Gesture, cell: Cell, flag_mode: bool) -> Sheet:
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
    showing = Showing.RIGHT if outcome is Outcome.SOLVED else Showing.WRONG
    return with_walk(sheet, examiner, why)._replace(learnt=_learnt(place, showing))


def hint(place: Place) -> Sheet:
    """The way to the answer. In practice it counts as a miss."""
    examiner = Examiner(place.task)
    words = (say("learn.chord-hint"),) if place.task.goal is Goal.CHORD else ()
    sheet = with_walk(sheet_of(place._replace(counted=True), *words), examiner, examiner.advice())
    return sheet._replace(learnt=_learnt(place, Showing.WRONG))


def _learnt(place: Place, showing: Showing) -> Learnt | None:
    if place.lesson:
        is_done = ends_a_lesson(place) and showing is Showing.RIGHT
        return Learnt(place.lesson, [], [], None) if is_done else None
    if place.counted:
        return None
    # A position from a game may have an easier answer than the one that was missed.
    technique = (place.own and simplest_on(place.own.diagram)) or place.technique
    return Learnt(None, [Answer(technique, showing)], [], place.own)
