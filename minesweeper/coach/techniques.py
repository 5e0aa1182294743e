"""Name the technique that each proven move needed, where possible without building its proof."""

from ..core.grid import Bits
from ..rules.game_state import GameState
from ..solver.proofs import Technique
from ..solver.short_proofs import by_pattern, by_two_numbers
from ..solver.survey import Known, Survey
from .review import Judge, stake_of
from .verdict import Hindsight


def technique_needed(state: GameState, step: int, judge: Judge) -> Technique | None:
    """As `Hindsight` has it, for a move that `judge` has just found proven."""
    board, cells, flagging = stake_of(state, step)
    if not state.start_on(board):  # what follows from the marked start is no proof here
        survey = judge.survey_on(board)
        mines = judge.known.mines
        if board.flagged & ~mines:
            mines = survey.settle(judge.known).mines
        if found := _short(survey, cells, flagging, board.flagged & mines, board.flagged & ~mines):
            return found
    return Hindsight(state, step).technique_needed()


def _short(
    survey: Survey, cells: Bits, flagging: bool, proven: Bits, doubtful: Bits
) -> Technique | None:
    """The hardest short argument that these cells need, given the flags that are `proven`."""
    grid, spread = survey.grid, survey.grid.spread
    forced = spread(survey.matching(survey.covered)) & survey.covered
    hard = cells & ~(forced if flagging else spread(survey.matching(proven | forced)))
    if not hard:
        return Technique.ONE_NUMBER
    # A pattern reaches three numbers along, and a flag that may be proven could simplify it.
    nearby = spread(spread(spread(spread(hard))))
    if doubtful & spread(nearby):
        return None
    by_patterns = by_pairs = 0
    for mines in {proven, proven | forced}:
        clues = [
            it for it in survey.clues(Known(mines=mines), nearby) if 0 < it.need < len(it.cells)
        ]
        by_patterns |= grid.bits_at(finding.cell for finding in by_pattern(clues, grid))
        by_pairs |= grid.bits_at(finding.cell for finding in by_two_numbers(clues))
    if hard & ~(by_patterns | by_pairs):
        return None
    return Technique.PATTERN if hard & by_patterns else Technique.TWO_NUMBERS
