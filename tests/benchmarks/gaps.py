"""Check the ladder's scale against a player: the gap before a move, by the cost of its proof.

Give it a folder of replays: `python -m benchmarks.gaps FOLDER`.
"""

import sys
from bisect import bisect
from collections import defaultdict
from pathlib import Path
from statistics import median

from minesweeper.coach.pauses import pause_before
from minesweeper.coach.review import stake_of
from minesweeper.dealing.ladder import cost_to_follow
from minesweeper.exchange.readers import read_anything
from minesweeper.solver.prover import Prover
from minesweeper.solver.survey import Survey

BANDS = (0, 12, 20, 26)


def gaps_by_cost(state):
    for step in range(1, len(state.moves)):
        _, cells, flagging = stake_of(state, step)
        prover = Prover(Survey(state.position_on(state.boards[step])))
        if cells and not cells & ~prover.proven[flagging]:
            proof = prover.explain(cells & -cells)
            yield cost_to_follow(prover.survey, proof), pause_before(state, step)


if __name__ == "__main__":
    bands = defaultdict(list)
    for path in Path(sys.argv[1]).rglob("*.?vf"):
        for cost, gap in gaps_by_cost(read_anything(path.read_bytes())):
            bands[BANDS[bisect(BANDS, cost) - 1]].append(gap)
    for least, gaps in sorted(bands.items()):
        print(f"Cost from {least:2}: {len(gaps):5,} moves, median gap {median(gaps):.0f} ms")
