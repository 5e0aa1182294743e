"""What hints say, and that they choose the simplest step. test_steps.py checks their proofs."""

from functools import cache

import pytest
from hypothesis import given, settings

from benchmarks.positions import flagged
from engine.oracles import (
    TANGLE,
    all_layouts,
    cells_of,
    neighbours,
    picture,
    proves,
    small_positions,
)
from minesweeper import ImpossibleError, MoveError, Position, TooComplexError
from minesweeper.coach.hints import hint
from minesweeper.messages.patterns import percent
from minesweeper.solver import analyse
from minesweeper.solver.fifty_fifty import fifty_fifty
from minesweeper.solver.prover import Prover
from minesweeper.solver.survey import Survey

seeded = settings(derandomize=True, deadline=None, max_examples=400)

# fmt: off
STEPS = {
    "one number, a mine": ("""
        1#
        11
        """, 1, "flag", (1, 0), "one-number",
        "This cell is a mine: the 1 beside it needs 1 mine and has no other covered cell."),
    "one number, safe": ("""
        1F#
        11#
        """, 1, "reveal", (2, 0), "one-number",
        "This cell is safe, and so is one more: the 1 beside them already touches its mine."),
    "a blank, after a flag was lifted": ("""
        0#
        00
        """, 0, "reveal", (1, 0), "one-number",
        "This cell is safe: the blank cell beside it touches no mines."),
    "1-1": ("""
        ####
        11##
        """, 2, "reveal", (2, 0), "two-numbers",
        "This cell is safe. This 1 needs 1 mine, in these two cells. "
        "This 1 needs 1 mine too, and both those cells touch it. "
        "So it gets its mine from the shaded cells, and its other two cells are safe. "
        "That is the 1-1 pattern."),
    "two numbers without a name": ("""
        ####
        13##
        """, 3, "flag", (2, 0), "two-numbers",
        "This cell is a mine. This 1 needs 1 mine, in these two cells. "
        "This 3 needs 3 mines. It can get only 1 from the shaded cells. "
        "So its other two cells are mines."),
    "1-2-1": ("""
        #####
        #121#
        """, 2, "reveal", (2, 0), "pattern",
        "This cell is safe. These numbers read 1-2-1. This 2 needs 2 mines, in these three cells. "
        "This 1 allows only one of them in the two shaded cells. So the third cell is a mine. "
        "It is the same from the other end. "
        "This 1 allows only one in the shaded cells, so the third is a mine. "
        "Now both end numbers have their mines, so their other cells are safe. "
        "That is the 1-2-1 pattern."),
    "a chain": ("""
        01#
        12#
        ###
        """, 2, "reveal", (2, 2), "chain",
        "This cell is safe. Suppose this cell were a mine. "
        "Then this 1 must have 1 mine in the shaded cells. That is all the dotted number needs, "
        "so its other cells would be safe. "
        "But then this 1 would need 1 mine, with no cell left for it. "
        "That cannot be. So this cell is safe."),
    "the count, safe": ("""
        1##
        ###
        """, 1, "reveal", (2, 0), "mine-count",
        "This cell is safe. This 1 needs 1 mine, in these 3 cells. "
        "That group holds 1 mine. Only 1 mine is left, so the other 2 cells are safe."),
    "the count, a mine": ("""
        1##
        ###
        """, 3, "flag", (2, 0), "mine-count",
        "This cell is a mine. This 1 needs 1 mine, in these 3 cells. That group holds 1 mine. "
        "3 mines are left, which leaves 2 for the other 2 cells. So they are all mines."),
    "the count alone": ("""
        1F#
        """, 1, "reveal", (2, 0), "mine-count",
        "This cell is safe. No mines are left to find, so the last covered cell is safe."),
    "a wrong flag": ("""
        1#F
        11#
        """, 1, "unflag", (2, 0), "one-number",
        "The flag on this cell is wrong. "
        "This 1 needs 1 mine and has only one cell left, so that is a mine. "
        "This 1 already touches its mine, so its other two cells are safe."),
    "a flag that the count refutes": ("""
        1#F
        ###
        """, 1, "unflag", (2, 0), "mine-count",
        "The flag on this cell is wrong. This 1 needs 1 mine, in these 3 cells. "
        "That group holds 1 mine. Only 1 mine is left, so the other 2 cells are safe. "
        "The counter shows 0 because it goes by your flags, not by proven mines."),
    "a true 50/50, with a flag that nothing proves": ("""
        F#
        11
        """, 1, "guess", (1, 0), "guess",
        "Nothing is provably safe, and this cell is the best guess. "
        "This cell’s chance of a mine is 50%. These two cells are a true 50/50: "
        "the mines can lie two ways, and no other number will ever tell which."),
    "a guess, with every cell flagged": ("""
        FF
        F1
        """, 1, "guess", (0, 0), "guess",
        "Nothing is provably safe, and this cell is the best guess once its flag is lifted. "
        "This cell’s chance of a mine is 33%. No cell is safer."),
}
# fmt: on


@pytest.mark.parametrize(
    ("rows", "mines", "action", "cell", "technique", "text"), STEPS.values(), ids=STEPS
)
def test_each_kind_of_hint(rows, mines, action, cell, technique, text):
    advice = hint(picture(rows, mines))
    assert (advice.action, advice.cell, advice.technique) == (action, cell, technique)
    assert advice.text == text
    assert "this cell" not in advice.look.lower()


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
    elif steps := (safe | mines) - flags:
        assert advice.action == ("flag" if advice.cell in mines else "reveal")
        by_one_number = any(
            proves(position, [clue], cell, cell in mines, given=flags & mines)
            for clue in cells_of(position.rows, "012345678")
            for cell in steps & neighbours(clue)
        )
        assert by_one_number == (advice.technique == "one-number")
        assert len(advice.steps) == 1 or not by_one_number
    else:
        assert advice.action == "guess"
        assert advice.cell in covered - mines
        assert percent(sum(advice.cell in each for each in layouts) / len(layouts)) in advice.text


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


@seeded
@given(small_positions(flags=False))
def test_a_guess_is_called_a_true_fifty_fifty_only_if_no_cell_can_tell(position):
    analysis, layouts = analyse(position), all_layouts(position)
    if analysis.safe or len(layouts) == 1:
        return
    advice = hint(flagged(position, analysis.mines))
    if "50/50" in advice.text:
        cells = set(advice.steps[0].cells)
        others = set(cells_of(position.rows, "#")) - cells
        for mines in layouts:
            twin = mines ^ cells
            assert twin in layouts
            assert all(
                len(neighbours(at) & mines) == len(neighbours(at) & twin) for at in others - mines
            )


def test_two_cells_that_a_later_number_can_tell_apart_are_no_true_fifty_fifty():
    survey = Survey(picture("### ##F 13F", mines=4))
    assert fifty_fifty(survey, Prover(survey).proven, cell=survey.grid.stride) is None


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
    assert "chance of a mine is 12%. If it is safe, its number" in advice.steps[0].text
    assert advice.steps[1].text.startswith("The other marked cell is the safest, at ")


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
