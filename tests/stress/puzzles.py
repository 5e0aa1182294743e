"""Check dealt puzzles against ms-toollib, and that the cost of their proofs rises with the rung."""

import multiprocessing
import sys
from statistics import mean
from unittest.mock import patch

from engine.oracles import cells_of, neighbours, toollib_odds
from minesweeper.bridge.puzzle_cache import PuzzleSpec, dealt
from minesweeper.coach.tasks import Examiner, Goal, Outcome, Task
from minesweeper.dealing.ladder import RUNGS, cost_of
from minesweeper.rules.record import Action
from minesweeper.solver.prover import Prover
from minesweeper.solver.survey import Known


def checked(spec):
    """The cost and the steps of its proof, after every press on it has been judged."""
    examiner = Examiner(Task(Goal.CERTAIN, dealt(spec)))
    position, survey = examiner.position, examiner.survey
    assert (position.width, position.height) == (8, 6)
    odds, covered = toollib_odds(position), set(cells_of(position.rows, "#"))
    assert all(odds[flag] > 1 - 1e-9 for flag in cells_of(position.rows, "F"))
    frontier = covered & set().union(*map(neighbours, cells_of(position.rows, "012345678")))
    for action, chance in ((Action.REVEAL, 0), (Action.FLAG, 1)):
        # The layout that refutes a guess is only drawn, and would take most of the time.
        with patch.object(Examiner, "_witness", lambda *_: Known()):
            judged = {it: examiner.judge(action, survey.grid.index_of(*it)) for it in covered}
        accepted = {cell for cell, reply in judged.items() if reply.outcome is Outcome.SOLVED}
        assert all(judged[cell].outcome is Outcome.WRONG for cell in covered - accepted)
        assert accepted == {cell for cell in covered if abs(odds[cell] - chance) < 1e-9}, spec
        assert 3 * len(accepted & frontier) < len(frontier), spec
    proof = Prover(survey).simplest_step()
    return cost_of(survey, proof), len(proof.claims)


def main(each=250):
    before = 0
    with multiprocessing.Pool() as pool:
        for rung in RUNGS:
            specs = [PuzzleSpec(rung, None, 1000 * rung + seed) for seed in range(each)]
            costs, steps = zip(*pool.map(checked, specs), strict=True)
            print(f"Rung {rung:2}: cost {min(costs)} to {max(costs)}, {mean(steps):.1f} steps")
            assert min(costs) > before
            before = max(costs)
    print(f"{each * len(RUNGS):,} puzzles agree with ms-toollib on every press")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
