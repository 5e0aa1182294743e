"""What the coach adds to the ledger about a finished game, worked out a slice at a time."""

from contextlib import suppress
from typing import NamedTuple

from ..coach.misses import Miss, first_new_move, misses_from
from ..coach.pauses import longest_pauses, pause_before
from ..coach.puzzles import PRACTISED, practised_as
from ..coach.review import Judge, Mark
from ..coach.timing import Timing, timed_further
from ..coach.verdict import Hindsight, verdict_on_loss
from ..errors import TooComplexError
from ..ledger.games import row_of
from ..ledger.merging import Copy
from ..ledger.rows import (
    Answer,
    Cost,
    Findings,
    GameResult,
    Gap,
    Loss,
    Puzzle,
    Row,
    Source,
    Try,
    puzzle_row,
)
from ..rules.game_state import GameState, Status
from .entries import Batch, batch_of

_LOSSES = {Mark.MISTAKE: Loss.MISTAKE, Mark.NEEDLESS: Loss.NEEDLESS, Mark.FORCED: Loss.LUCK}
_PAUSES_WEIGHED = 30
_LONGEST_PAUSE_MS = 60_000  # beyond this the player was not thinking, but away
_MOST_MISSES = 40


class Search(NamedTuple):
    """How far the work has come. The page hands it back for the next slice."""

    timing: Timing
    pause: int
    costs: list[Cost]
    step: int
    misses: list[Miss]


def advance(state: GameState, search: Search | None, now_ms: int) -> Search | Batch:
    """One more slice of the work, or what it has found once there is none left."""
    search = search or Search(Timing(0, [], []), 0, [], first_new_move(state), [])
    # A replay has a row, and an identity for it, only in its own player's archive.
    first = state.as_it_first_ended()
    is_own = state.setup.player is None or state.setup.identity is not None
    if is_own and not (first.helped or search.timing.is_whole(first)):
        timing = timed_further(first, search.timing)
        # The search for misses need not judge again the moves that were found sound.
        return search._replace(
            timing=timing, step=max(search.step, min([*timing.faults, timing.step]))
        )
    pauses = longest_pauses(first, _PAUSES_WEIGHED) if is_own else []
    if search.pause < len(pauses):
        costs = _with_cost(search.costs, first, pauses[search.pause])
        return search._replace(pause=search.pause + 1, costs=costs)
    if search.step < len(state.moves) and len(search.misses) < _MOST_MISSES:
        misses, step = misses_from(state, search.step)
        new = [miss for miss in misses if not any(map(miss.is_like, search.misses))]
        return search._replace(step=step, misses=search.misses + new)

    source, player = Source.OWN if is_own else Source.REPLAY, state.setup.player or ""
    puzzles = [
        Puzzle(technique, diagram, player) for technique, diagram, _ in search.misses if diagram
    ]
    rows = [puzzle_row(puzzle, now_ms, source) for puzzle in puzzles]
    if not is_own:  # a replay may be anyone's, so it says nothing of the player
        return batch_of(map(Copy, rows))
    game = row_of(state, now_ms)
    assert isinstance(game.body, GameResult)
    rows.append(game._replace(body=game.body._replace(findings=_findings(first, search))))
    for technique in dict.fromkeys(miss.technique for miss in search.misses):
        rows.append(Row(f"try/{game.id}/{technique}", Try(technique, Answer.SLIP), now_ms))
    return batch_of(map(Copy, rows), amends=game.id)


def _with_cost(costs: list[Cost], state: GameState, step: int) -> list[Cost]:
    """Charge the pause before this move to the simplest technique that gave one."""
    totals = dict(costs)
    with suppress(TooComplexError):
        technique = practised_as(Hindsight(state, step).way_on()[0])
        ms = min(pause_before(state, step), _LONGEST_PAUSE_MS)
        totals[technique] = totals.get(technique, 0) + ms
    return [Cost(*total) for total in totals.items()]


def _findings(state: GameState, search: Search) -> Findings:
    timed = search.timing.by_technique().items()
    gaps = tuple(Gap(each, len(ms), ms[len(ms) // 2]) for each, ms in timed if each in PRACTISED)
    if state.status is not Status.LOST:
        return Findings(None, None, search.costs, gaps)
    loss = _LOSSES.get(Judge(state).judge(len(state.moves) - 1).mark)
    missed = verdict_on_loss(state).technique
    return Findings(loss, missed and practised_as(missed), search.costs, gaps)
