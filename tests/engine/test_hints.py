"""Hints and reasons: what they say, and that the numbers they cite really prove it."""

import re
from functools import cache
from typing import NamedTuple

import pytest
from hypothesis import given, settings

from benchmarks.positions import flagged, hard_positions, hinted_positions, played_positions
from engine.oracles import (
    TANGLE,
    all_layouts,
    cells_of,
    neighbours,
    number_at,
    picture,
    proves,
    small_positions,
)
from minesweeper import EXPERT, HARD, ImpossibleError, MoveError, Position, TooComplexError
from minesweeper.coach import wording
from minesweeper.coach.hints import advise, hint
from minesweeper.messages import in_english
from minesweeper.messages.patterns import percent
from minesweeper.solver import analyse
from minesweeper.solver.prover import Prover
from minesweeper.solver.survey import Survey

seeded = settings(derandomize=True, deadline=None, max_examples=400)

# fmt: off
STEPS = {
    "one number, a mine": ("""
        1#
        11
        """, 1, "flag", (1, 0), 1,
        "This cell is a mine: the 1 beside it needs 1 mine and has no other covered cell."),
    "one number, safe": ("""
        1F#
        11#
        """, 1, "reveal", (2, 0), 1,
        "This cell is safe: the 1 beside it already touches its mine."),
    "a blank, after a flag was lifted": ("""
        0#
        00
        """, 0, "reveal", (1, 0), 1,
        "This cell is safe: the blank cell beside it touches no mines."),
    "two numbers, safe": ("""
        ####
        11##
        """, 2, "reveal", (2, 0), 2,
        "This cell is safe. The left 1 must have 1 mine in the cells it shares with the right 1, "
        "and that is all the right 1 needs."),
    "two numbers, a mine": ("""
        ####
        13##
        """, 3, "flag", (2, 0), 2,
        "This cell is a mine. The 3 needs 3 mines and can share only 1 with the 1, "
        "which leaves 2 for its other 2 cells."),
    "1-2-1": ("""
        #####
        #121#
        """, 2, "reveal", (2, 0), 3,
        "This cell is safe. The numbers make a 1-2-1 pattern, "
        "so their mines lie opposite the two 1s."),
    "1-2-2-1, upright": ("""
        1#
        2#
        2#
        1#
        """, 2, "reveal", (1, 0), 4,
        "This cell is safe. The numbers make a 1-2-2-1 pattern, "
        "so their mines lie opposite the two 2s."),
    "many numbers": ("""
        01#
        12#
        ###
        """, 2, "reveal", (2, 2), 3,
        "This cell is safe. If it were a mine, no layout of mines would fit "
        "the highlighted numbers."),
    "the count, safe": ("""
        1##
        ###
        """, 1, "reveal", (2, 0), 1,
        "This cell is safe. The last mine must lie around the highlighted number."),
    "the count, a mine": ("""
        1##
        ###
        """, 3, "flag", (2, 0), 1,
        "This cell is a mine. So few of the mines left fit around the highlighted number "
        "that the rest fill every other cell."),
    "the count alone": ("""
        1F#
        """, 1, "reveal", (2, 0), 0,
        "This cell is safe. No mines are left to find."),
    "a wrong flag": ("""
        1#F
        11#
        """, 1, "unflag", (2, 0), 2,
        "The flag on this cell is wrong. The upper 1 must have 1 mine in the cells it shares with "
        "the lower 1, and that is all the lower 1 needs."),
    "a flag that the count refutes": ("""
        1#F
        ###
        """, 1, "unflag", (2, 0), 1,
        "The flag on this cell is wrong. The last mine must lie around the highlighted number. "
        "The counter shows 0 because it goes by your flags, not by proven mines."),
    "a coin toss, with a flag that nothing proves": ("""
        F#
        11
        """, 1, "guess", (1, 0), 0,
        "Nothing is provably safe, and this cell is the best guess. "
        "Its chance of a mine is 50%."),
    "a guess, with every cell flagged": ("""
        FF
        F1
        """, 1, "guess", (0, 0), 0,
        "Nothing is provably safe, and this cell is the best guess once its flag is lifted. "
        "Its chance of a mine is 33%."),
}
# fmt: on


@pytest.mark.parametrize(
    ("rows", "mines", "action", "cell", "clues", "text"), STEPS.values(), ids=STEPS
)
def test_each_kind_of_step(rows, mines, action, cell, clues, text):
    advice = hint(picture(rows, mines))
    assert (advice.action, advice.cell, len(advice.clues)) == (action, cell, clues)
    assert advice.text == text
    assert "this cell" not in advice.look.lower()


def test_each_step_has_its_technique():
    found = {name: advise(Survey(picture(*step[:2]))).technique for name, step in STEPS.items()}
    expected = {
        "one number, safe": "one-number",
        "two numbers, a mine": "two-numbers",
        "1-2-1": "pattern",
        "many numbers": "cases",
        "the count, safe": "mine-count",
        "a wrong flag": "two-numbers",
        "a guess, with every cell flagged": "guess",
    }
    assert expected.items() <= found.items()


def test_a_finished_board_has_no_hint():
    with pytest.raises(MoveError, match="finished"):
        hint(picture("1F 11", mines=1))


def test_an_impossible_position_has_no_hint():
    with pytest.raises(ImpossibleError):
        hint(picture("1# 11", mines=2))


def test_a_flag_that_frees_a_cell_comes_before_one_that_does_not():
    position = picture(
        """
        #101#1#
        110111#
        """,
        mines=2,
    )
    assert hint(position).cell == (4, 0)


class Reason(NamedTuple):
    text: str
    clues: tuple


def reason(position, cell):
    survey = Survey(position)
    proof = Prover(survey).explain(survey.grid.bit(*cell))
    clues = tuple(map(survey.grid.cell_at, proof.cited))
    return Reason(in_english(*wording.reason(survey, proof)), clues)


def uses_the_count(text):
    return re.search(r"mines? (that )?(are )?left|last mine", text.lower()) is not None


def check_step(position, advice, mines):
    """The clues prove the step with the proven flags alone, and none of them is to spare."""
    is_mine = advice.action == "flag"
    flags = set(cells_of(position.rows, "F")) & mines
    count = uses_the_count(advice.text)

    def enough(clues):
        return proves(position, clues, advice.cell, is_mine, given=flags, count=count)

    assert position.rows[advice.cell[1]][advice.cell[0]] == "#"
    assert enough(advice.clues)
    if "pattern" not in advice.text:
        assert not any(enough(set(advice.clues) - {clue}) for clue in advice.clues)
    assert len(advice.text.partition(" The counter")[0]) < 170


def check_reason(position, cell, is_mine, why, mines):
    """The clues prove it with the proven flags. The count may also lean on forced mines."""
    given = set(cells_of(position.rows, "F")) & mines - {cell}
    if "single numbers force" in why.text:
        covered = set(cells_of(position.rows, "#F"))
        for clue in cells_of(position.rows, "12345678"):
            if len(neighbours(clue) & covered) == number_at(position, clue):
                given |= neighbours(clue) & covered
    assert proves(position, why.clues, cell, is_mine, given=given, count=uses_the_count(why.text))


@seeded
@given(small_positions())
def test_a_hint_is_true_and_simplest_whatever_is_flagged(position):
    layouts = all_layouts(position)
    covered, flags = set(cells_of(position.rows, "#F")), set(cells_of(position.rows, "F"))
    safe, mines = covered - set.union(*layouts), set.intersection(*layouts)
    if covered == flags == mines:
        return
    advice = hint(position)
    if flags & safe:
        assert advice.action == "unflag"
        assert advice.cell in flags & safe
        check_reason(position, advice.cell, False, advice, mines)
    elif steps := (safe | mines) - flags:
        assert advice.action == ("flag" if advice.cell in mines else "reveal")
        check_step(position, advice, mines)
        by_one_number = any(
            proves(position, [clue], cell, cell in mines, given=flags & mines)
            for clue in cells_of(position.rows, "012345678")
            for cell in steps & neighbours(clue)
        )
        assert by_one_number == ("beside it" in advice.text)
    else:
        assert advice.action == "guess"
        assert advice.cell in covered - mines
        assert percent(sum(advice.cell in each for each in layouts) / len(layouts)) in advice.text


@seeded
@given(small_positions())
def test_every_provable_cell_has_a_reason_that_proves_it(position):
    analysis = analyse(position)
    for cell in analysis.safe | analysis.mines:
        why = reason(position, cell)
        check_reason(position, cell, cell in analysis.mines, why, analysis.mines)


def test_every_hint_of_real_games_proves_its_step():
    for position in [*hinted_positions(EXPERT, 4), *hard_positions(2)]:
        if (advice := hint(position)).action != "guess":
            check_step(position, advice, analyse(position).mines)


def test_reasons_hold_in_real_games_without_flags():
    for position in played_positions(HARD, 15):
        analysis = analyse(position)
        for cell in analysis.safe | analysis.mines:
            why = reason(position, cell)
            check_reason(position, cell, cell in analysis.mines, why, analysis.mines)


def test_a_reason_cites_the_numbers_that_force_an_unflagged_mine():
    position = picture(
        """
        3###3
        ##4##
        """,
        mines=6,
    )
    assert reason(position, (2, 0)) == (
        "The 4 beside it already touches all 4 of its mines. "
        "That counts the mines that nearby numbers force.",
        ((0, 0), (4, 0), (2, 1)),
    )


def test_simple_steps_are_given_where_the_odds_are_too_complex():
    def beside_tangle(*rows):
        return Position.from_rows([*TANGLE, *(row.ljust(31, "#") for row in ("", *rows))], 250)

    assert hint(beside_tangle("###", "3##")).action == "flag"
    assert hint(beside_tangle("F##", "0##")).action == "unflag"
    # Flags that only two numbers prove are believed too, so the hints can go on from them.
    assert "already touches all 3" in hint(beside_tangle("##F#", "14F3", "##F#")).text
    with pytest.raises(TooComplexError):
        hint(beside_tangle())


def perfect_wins(position):
    """For each cell, how many layouts perfect play wins against after revealing it."""
    layouts = frozenset(map(frozenset, all_layouts(position)))
    covered = cells_of(position.rows, "#F")

    def outcomes(layouts, cell):
        numbers = {mines: len(mines & neighbours(cell)) for mines in layouts if cell not in mines}
        return [
            frozenset(mines for mines in numbers if numbers[mines] == number)
            for number in set(numbers.values())
        ]

    @cache
    def wins(layouts):
        choices = [outcomes(layouts, cell) for cell in covered]
        return max([1, *(sum(map(wins, parts)) for parts in choices if parts != [layouts])])

    return {cell: sum(map(wins, outcomes(layouts, cell))) for cell in covered}


@seeded
@given(small_positions(flags=False))
def test_an_endgame_guess_wins_as_often_as_any(position):
    analysis = analyse(position)
    if not analysis.safe and 1 < len(all_layouts(position)) <= 30:
        advice = hint(flagged(position, analysis.mines))
        wins = perfect_wins(position)
        assert wins[advice.cell] == max(wins.values())


def test_a_guess_that_is_not_the_safest_says_so():
    position = picture(
        """
        #######
        #######
        ##2111#
        ##101##
        ##323##
        #######
        """,
        mines=10,
    )
    advice, analysis = hint(position), analyse(position)
    assert analysis.probability(*advice.cell) > analysis.probability(1, 2)
    assert advice.text.endswith("is 12%; safer cells would help you less.")


def test_the_first_guess_on_an_empty_board_is_a_corner():
    assert hint(Position.from_rows(["#" * 30] * 16, 99)).cell == (0, 0)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0%"),
        (1e-300, "<1%"),
        (0.004, "<1%"),
        (0.01, "1%"),
        (0.25, "25%"),
        (2 / 3, "67%"),
        (0.99, "99%"),
        (0.996, ">99%"),
        (1, "100%"),
    ],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, text):
    assert percent(chance) == text
