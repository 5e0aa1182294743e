"""Where a player stopped to think."""

from ..rules.course import Course, Status, status_of

_SHORTEST_MS = 1500


def pause_before(course: Course, step: int) -> int:
    """The time on the game's clock between this move and the one before."""
    if status_of(course.boards[step]) is not Status.PLAYING:
        return 0
    earlier = course.moves[step - 1].at_ms if step else 0
    return course.clock_at(course.moves[step].at_ms) - course.clock_at(earlier)


def longest_pauses(course: Course, most: int) -> list[int]:
    """The numbers of the moves that followed the longest pauses, longest first."""
    times = [move.at_ms for move in course.moves]
    gaps = enumerate(zip([0, *times], times, strict=False))
    slow = [step for step, (before, at) in gaps if at - before >= _SHORTEST_MS]
    pauses = {step: ms for step in slow if (ms := pause_before(course, step)) >= _SHORTEST_MS}
    return sorted(pauses, key=lambda step: -pauses[step])[:most]
