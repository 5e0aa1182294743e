"""Exact odds, against pictures, brute force and ms-toollib."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.positions import hard_positions, played_positions, scattered_position
from engine.oracles import (
    TANGLE,
    all_layouts,
    cells_of,
    neighbours,
    number_at,
    picture,
    small_positions,
    toollib_odds,
)
from minesweeper import (
    EXPERT,
    HARD,
    ImpossibleError,
    MoveError,
    Position,
    Settings,
)
from minesweeper.solver import analyse, risk
from minesweeper.solver.census import chance
from minesweeper.solver.survey import Survey


def risk_of(position, cells):
    survey = Survey(position)
    return risk(survey, survey.grid.bits(cells))


seeded = settings(derandomize=True, deadline=None, max_examples=300)


def odds_of(position):
    analysis = analyse(position)
    return {cell: analysis.probability(*cell) for cell in cells_of(position.rows, "#F")}


@pytest.mark.parametrize(("mines", "far_side"), [(2, 0), (3, 1 / 3), (5, 1)])
def test_the_mine_count_gives_the_odds_of_cells_that_no_number_touches(mines, far_side):
    position = picture(
        """
        01##
        12##
        ####
        """,
        mines,
    )
    analysis = analyse(position)
    assert analysis.probability(2, 0) == analysis.probability(0, 2) == 0.5
    assert analysis.probability(2, 2) == 0
    assert analysis.probability(3, 0) == far_side


def test_a_revealed_cell_has_no_chance_of_a_mine_and_is_not_listed():
    analysis = analyse(picture("1# 11", mines=1))
    assert analysis.probability(0, 0) == 0
    assert (analysis.safe, analysis.mines) == (set(), {(1, 0)})


def test_flags_are_not_believed():
    analysis = analyse(picture("#F# 121", mines=2))
    assert (analysis.safe, analysis.mines) == ({(1, 0)}, {(0, 0), (2, 0)})


@pytest.mark.parametrize("cell", [(-1, 0), (2, 0), (0, 2), (0.5, 0)])
def test_a_cell_off_the_board_is_refused(cell):
    position = picture("1# ##", mines=1)
    with pytest.raises(MoveError, match="off the board"):
        analyse(position).probability(*cell)
    with pytest.raises(MoveError, match="off the board"):
        risk_of(position, [cell])


@pytest.mark.parametrize(
    ("rows", "mines", "cause"),
    [
        ("4# ##", 3, r"the 4 at \(0, 0\)"),
        ("100 000", 0, r"the 1 at \(0, 0\)"),
        ("1# ##", 2, "mine count of 2"),
        ("1# ##", 0, "mine count of 0"),
        ("#### #16# ####", 6, "mine count of 6"),
        ("00 00", 1, "mine count of 1"),
    ],
)
def test_an_impossible_position_says_so(rows, mines, cause):
    with pytest.raises(ImpossibleError, match=f"impossible.*{cause}"):
        analyse(picture(rows, mines))


@seeded
@given(small_positions())
def test_odds_agree_with_brute_force(position):
    layouts = all_layouts(position)
    covered = cells_of(position.rows, "#F")
    expected = {cell: sum(cell in mines for mines in layouts) / len(layouts) for cell in covered}
    assert odds_of(position) == expected
    analysis = analyse(position)
    assert analysis.safe == {cell for cell in covered if expected[cell] == 0}
    assert analysis.mines == {cell for cell in covered if expected[cell] == 1}


@seeded
@given(small_positions(), st.data())
def test_a_changed_number_is_impossible_exactly_when_no_layout_fits(position, data):
    rows = list(map(list, position.rows))
    x, y = data.draw(st.sampled_from(cells_of(rows, "#F012345678")))
    rows[y][x] = data.draw(st.sampled_from("0123458"))
    changed = Position.from_rows(map("".join, rows), position.mines)
    if all_layouts(changed):
        assert sum(odds_of(changed).values()) == pytest.approx(changed.mines)
    else:
        with pytest.raises(ImpossibleError):
            analyse(changed)


@seeded
@given(small_positions(), st.data())
def test_risk_agrees_with_brute_force(position, data):
    cells = data.draw(st.sets(st.sampled_from(cells_of(position.rows, "#F")), max_size=4))
    layouts = all_layouts(position)
    assert risk_of(position, cells) == sum(bool(cells & mines) for mines in layouts) / len(layouts)


@pytest.mark.parametrize(("board", "games"), [(HARD, 40), (EXPERT, 40), (Settings(50, 50, 500), 3)])
def test_odds_agree_with_ms_toollib(board, games):
    for position in played_positions(board, games):
        assert odds_of(position) == pytest.approx(toollib_odds(position), abs=1e-9)


def test_odds_add_up_where_no_oracle_can_follow():
    for position in [*hard_positions(4), scattered_position(Settings(100, 100, 2000), 0.03, 1)]:
        odds = odds_of(position)
        assert sum(odds.values()) == pytest.approx(position.mines, abs=1e-6)
        for cell in cells_of(position.rows, "12345678"):
            around = sum(odds.get(near, 0) for near in neighbours(cell))
            assert around == pytest.approx(number_at(position, cell), abs=1e-9)


def test_a_chance_too_fine_for_a_float_is_still_not_a_certainty():
    assert 0 < chance(1, 10**400) < chance(10**400 - 1, 10**400) < 1


IN_120_MB = """
import json, resource, sys
from minesweeper import Position, analyse
resource.setrlimit(resource.RLIMIT_DATA, (120_000_000, 120_000_000))
analyse(Position.from_rows(*json.loads(sys.argv[1])))
"""


@pytest.mark.parametrize(
    "rows",
    [TANGLE, ["#22##" * 20 if y % 3 == 1 else "#" * 100 for y in range(100)]],
    ids=["one tangled region", "hundreds of small regions"],
)
def test_the_solver_gives_up_before_it_fills_the_memory(rows):
    job = json.dumps([rows, len(rows) * len(rows[0]) // 4])
    run = subprocess.run([sys.executable, "-c", IN_120_MB, job], capture_output=True, text=True)
    assert run.stderr.splitlines()[-1].startswith("minesweeper.errors.TooComplexError")
