"""The solver confirms each lesson's answers and technique, and each lesson can be played."""

import pytest

from engine.oracles import cells_of, neighbours
from minesweeper import Position, analyse, hint
from minesweeper.coach.lessons import LESSONS
from minesweeper.coach.tasks import Goal
from support.asking import ask, cause, english
from support.ledger import Browser
from support.pupil import press, sheet_of, solved, turn

TASKS = {
    f"{name} {page}": (name, task)
    for name, lesson in LESSONS.items()
    for page, task in enumerate(lesson.tasks)
}
NAMES = {"1-1": "That is the 1-1", "1-2": "That is the 1-2", "subtracting": "mines taken off"}


def position_of(diagram):
    seen = diagram.translate(str.maketrans("*ms", "###"))
    return Position.from_rows(seen.split(), sum(map(diagram.count, "*mF")))


@pytest.mark.parametrize(("name", "task"), TASKS.values(), ids=TASKS)
def test_the_solver_confirms_the_answers_and_the_technique(name, task):
    rows, position = task.diagram.split(), position_of(task.diagram)
    analysis, advice = analyse(position), hint(position)
    covered = set(cells_of(position.rows, "#"))
    assert advice.technique == LESSONS[name].technique
    assert NAMES.get(name, "") in advice.text
    assert not any(neighbours(blank) & covered for blank in cells_of(rows, "0"))
    if task.goal is Goal.GUESS:
        least = min(analysis.probability(*cell) for cell in covered)
        safest = {cell for cell in covered if analysis.probability(*cell) == least}
        assert set(cells_of(rows, "ms")) == safest
    else:
        assert analysis.safe == set(cells_of(rows, "s"))
        assert analysis.mines == set(cells_of(rows, "mF"))
        assert ("m" if task.goal is Goal.MINE else "s") in task.diagram


def test_following_the_hints_passes_every_lesson():
    sheet, done = sheet_of(ask("learn.lesson")), []
    while True:
        assert english([sheet["title"], *sheet["words"]])
        if sheet["takesMoves"]:
            sheet = solved(sheet)
            assert english(sheet["words"])
            done += [sheet["exercise"]["lesson"]] if sheet["learnt"] else []
        else:
            assert all(english(step["spoken"]) for step in sheet["explanation"]["steps"])
        if sheet["graduates"]:
            break
        sheet = turn("onward", sheet)
    assert done == list(LESSONS)


def task_of(name, page=1):
    sheet = sheet_of(ask("learn.lesson", name=name))
    for _ in range(page):
        sheet = turn("onward", sheet)
    return sheet


def test_a_wrong_move_is_explained_and_not_played():
    sheet = task_of("numbers")
    wrong = press(sheet, (1, 0))
    assert (wrong["outcome"], wrong["board"]["rows"], wrong["takesMoves"]) == (
        "wrong",
        sheet["board"]["rows"],
        True,
    )
    assert english(wrong["explanation"]["steps"][0]["words"]).startswith(
        "This cell is a mine: the 1"
    )
    assert press(wrong, (0, 0))["outcome"] == "solved"


def test_a_right_move_short_of_the_goal_is_played():
    flagged = press(task_of("numbers"), (1, 0), "secondary")
    assert (flagged["outcome"], flagged["board"]["rows"][0], flagged["board"]["minesLeft"]) == (
        "open",
        "#F100",
        1,
    )
    assert english(flagged["words"]) == "Yes, that is a mine. Reveal a cell that is certainly safe."


def test_a_tap_in_flag_mode_is_judged_as_it_was_meant():
    assert press(task_of("numbers"), (0, 0), flag_mode=True)["outcome"] == "solved"
    assert press(task_of("numbers"), (1, 0), flag_mode=True)["board"]["rows"][0] == "#F100"


def test_a_task_that_asks_for_a_flag_is_not_passed_by_reveals():
    for page, task in enumerate(LESSONS["flags"].tasks):
        if page and task.goal is Goal.MINE:
            sheet = task_of("flags", page)
            for cell in cells_of(task.diagram.split(), "s"):
                sheet = press(sheet, cell)
                assert sheet["outcome"] == "open"
            assert solved(sheet)["outcome"] == "solved"


def test_clearing_around_asks_for_the_number_itself():
    sheet = task_of("clear-around", 3)
    assert "flag its mines first" in english(press(sheet, (2, 3))["words"])
    single = press(sheet, (2, 1))
    assert (single["outcome"], single["board"]["rows"]) == ("open", sheet["board"]["rows"])
    assert press(press(sheet, (2, 2), "secondary"), (2, 3))["outcome"] == "solved"


def test_a_guess_is_right_if_no_cell_is_safer_even_on_a_mine():
    sheet = task_of("guessing")
    assert english(press(sheet, (5, 3))["words"]) == "Right: at 20%, no cell is safer."
    assert english(press(sheet, (0, 1))["words"]).startswith("That cell is a mine 33% of the time")


def test_the_first_lesson_that_is_not_done_comes_next():
    browser = Browser().add(solved(task_of("numbers", 3))["learnt"])
    assert browser.ask("learn.lesson")["exercise"]["lesson"] == "flags"
    assert "no such lesson" in cause(ask("learn.lesson", name="origami"))
