"""Every step of every explanation follows from what it cites, by a checker of its own."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from benchmarks.positions import hard_positions, hinted_positions, played_positions, standstills
from engine.oracles import cells_of, picture, small_positions
from engine.step_checker import check_conclusion, check_steps
from minesweeper import EXPERT, HARD, MEDIUM, MoveError, analyse, hint
from minesweeper.coach.hints import step_of
from minesweeper.coach.slides import slides_of
from minesweeper.messages.catalogue import english
from minesweeper.solver.proofs import Rule
from minesweeper.solver.prover import Prover
from minesweeper.solver.survey import Survey

seeded = settings(derandomize=True, deadline=None, max_examples=300)


def checked(position, advice, mines):
    flags = set(cells_of(position.rows, "F")) & mines
    check_steps(position, advice.steps, flags, with_total=advice.technique == "mine-count")
    if advice.action != "guess":
        check_conclusion(advice.steps, advice.cell, advice.action == "flag")
    return advice


def check_reasons(position):
    """For each provable cell, as "Show me" gives them. Other cells may be decided on the way."""
    survey, analysis = Survey(position), analyse(position)
    prover, flags = Prover(survey), set(cells_of(position.rows, "F")) & analysis.mines
    for cell in analysis.safe | analysis.mines:
        proof = prover.explain(survey.grid.bit(*cell))
        steps = [step_of(survey.grid, slide) for slide in slides_of(survey, proof)]
        check_steps(position, steps, flags - {cell}, with_total=proof.technique == "mine-count")
        check_conclusion(steps, cell, cell in analysis.mines)


def test_two_thousand_hints_of_real_games():
    techniques = Counter()
    for position in [*hinted_positions(MEDIUM, 16), *hinted_positions(EXPERT, 4)]:
        # Following hints puts a flag only where one was proven, by steps that were checked here.
        flags = set(cells_of(position.rows, "F"))
        techniques[checked(position, hint(position), flags).technique] += 1
    assert techniques.total() >= 2_000
    assert techniques.keys() >= {"two-numbers", "pattern", "chain", "mine-count", "guess"}


def test_hard_proofs_are_chains_of_a_few_steps():
    hints = [checked(at, hint(at), analyse(at).mines) for at in standstills(EXPERT, 120)]
    chains = [advice for advice in hints if advice.technique == "chain"]
    assert len(chains) >= 0.85 * sum(advice.technique != "mine-count" for advice in hints) > 40
    assert max(len(advice.steps) for advice in chains) <= 12
    assert not any("no layout" in advice.text for advice in hints)


@seeded
@given(small_positions())
def test_hints_and_reasons_whatever_is_flagged(position):
    check_reasons(position)
    try:
        checked(position, hint(position), analyse(position).mines)
    except MoveError:
        assert "#" not in str(position)


def test_reasons_in_real_games_without_flags():
    for position in played_positions(HARD, 15):
        check_reasons(position)


def test_hints_on_long_frontiers():
    for position in hard_positions(2):
        checked(position, hint(position), set())


def test_cases_suppose_a_second_cell():
    position = picture("#### 13#2 1### #2## ##2#", mines=5)
    advice = checked(position, hint(position), analyse(position).mines)
    assert advice.technique == "cases"
    assert max(len(step.supposed) for step in advice.steps) == 2


def test_a_1_1_under_known_mines_step_by_step():
    advice = hint(picture("##2F10 ##3220 ##2F10 ###221 ###11F", mines=7))
    assert [(step.cells, step.least, step.most, step.clues) for step in advice.steps] == [
        (((1, 0), (1, 1)), 1, 1, ((2, 0),)),
        (((1, 0), (1, 1), (1, 2)), 1, 1, ((2, 1), (2, 0))),
        (((1, 2),), 0, 0, ((2, 1), (2, 0))),
    ]
    assert advice.steps[0].text == "This 2 touches 1 mine, so it needs 1 more, in these two cells."
    assert advice.steps[2].text.endswith("With known mines taken off, that is the 1-1 pattern.")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda steps: [replace(steps[0], supposed=()), *steps[1:]],
        lambda steps: [steps[0], replace(steps[1], clues=steps[1].clues[:1]), *steps[2:]],
        lambda steps: [steps[0], *steps[2:]],
        lambda steps: [*steps[:-1], replace(steps[-1], least=1, most=1)],
    ],
)
def test_the_checker_refuses_a_step_that_does_not_follow(spoil):
    position = picture("01# 12# ###", mines=2)
    with pytest.raises(AssertionError, match="does not follow"):
        check_steps(position, spoil(hint(position).steps), set(), with_total=False)


def test_the_checker_refuses_a_count_without_the_total():
    position = picture("1## ###", mines=1)
    with pytest.raises(AssertionError, match="does not follow"):
        check_steps(position, hint(position).steps, set(), with_total=False)


def test_every_rule_has_its_sentence():
    assert {f"step.{rule}" for rule in Rule} <= english().keys()
