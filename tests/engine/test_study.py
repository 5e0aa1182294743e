"""The analysis board's requests, and what it finds wrong with a position."""

import base64
from itertools import product
from random import Random

import pytest

from engine.pictures import game_on, lose, started
from minesweeper import EASY, Game, Position
from minesweeper.solver.contradictions import contradiction_in
from minesweeper.solver.survey import Survey
from support.asking import ask, cause, english, load


def look(rows, mines, game=None, *, answer=True, agreed_at_ms=None, **edit):
    edit = {"paint": None, "size": None, "clear": False, **edit} if edit else None
    fields = {"edit": edit, "withAnswer": answer, "agreedAtMs": agreed_at_ms}
    return ask("study.look", game or Game(), setting=setting(rows, mines), **fields)


def setting(rows, mines):
    return {"rows": rows.split(), "mines": mines}


def size(columns, rows, mines):
    return {"columns": str(columns), "rows": str(rows), "mines": str(mines)}


def said(study):
    return english(study["remark"]["words"])


def test_an_opened_position_keeps_its_answer_until_it_is_asked_for():
    opened = load("3x2x1\nHHH\n1HH")["visit"]
    assert (opened["mode"], opened["odds"], opened["explanation"]) == ("study", None, None)
    assert opened["remark"]["words"] == opened["remark"]["highlights"] == []
    assert look("### 1##", 1, answer=False)["study"] == opened

    answered = look("### 1##", 1)["study"]
    assert answered["odds"] == [1 / 3, 1 / 3, 0, None, 1 / 3, 0]
    assert said(answered).startswith("This cell is safe.")
    assert answered["explanation"]["steps"]


def test_a_cleared_position_says_so():
    assert said(look("1#", 1)["study"]) == "Every safe cell is revealed."


@pytest.mark.parametrize(
    ("edit", "rows", "mines"),
    [
        ({"paint": {"cell": [2, 0], "symbol": "F"}}, "##F 1##", 3),
        ({"paint": {"cell": [0, 1], "symbol": "#"}}, "### ###", 3),
        ({"clear": True}, "### ###", 3),
        ({"size": size(4, 3, 5)}, "#### 1### ####", 5),
        ({"size": size(1, 2, 3)}, "# 1", 2),
    ],
)
def test_an_edit_gives_the_new_position(edit, rows, mines):
    assert look("### 1##", 3, **edit)["study"]["setting"] == setting(rows, mines)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"paint": {"cell": [3, 0], "symbol": "1"}}, "off the board"),
        ({"paint": {"cell": [0, 0], "symbol": "9"}}, "9"),
        ({"size": size("", 2, 1)}, "whole numbers from 1 to 100"),
        ({"size": size(101, 2, 1)}, "each side"),
        ({"size": size(3, 2, 7)}, "mines"),
        ({"size": size(3, 2, "few")}, "mines"),
    ],
)
def test_an_edit_that_makes_no_position_is_refused_with_the_cause(edit, message):
    assert message in cause(look("### 1##", 1, **edit))


@pytest.mark.parametrize(
    ("rows", "mines", "marked", "message"),
    [
        ("4# ##", 1, [[0, 0]], "larger than its count"),
        ("1#3#1 #####", 3, [], ""),
        ("0#3## ##### ####1", 5, [], ""),
        ("1#5## ##### ####1", 6, [[0, 0], [2, 0]], "both marked numbers"),
        ("1### ####", 6, [], "not with 6 mines"),
        ("3### ####", 2, [], "not with 2 mines"),
    ],
)
def test_a_contradiction_is_marked_on_its_numbers(rows, mines, marked, message):
    study = look(rows, mines, answer=False)["study"]
    assert study["remark"]["highlights"] == [{"cell": cell, "role": "broken"} for cell in marked]
    assert message in said(study)
    assert study["isSound"] is (not message)
    assert (look(rows, mines)["study"]["odds"] is None) is bool(message)


def can_be_met(position, numbers):
    """By trying every way to mine the cells around them."""
    around = {
        cell: [near for near in position.neighbours(*cell) if position[near] == "#"]
        for cell in numbers
    }
    cells = sorted({near for nears in around.values() for near in nears})
    layouts = (dict(zip(cells, mines, strict=True)) for mines in product((0, 1), repeat=len(cells)))
    return any(
        all(sum(map(layout.get, around[cell])) == int(position[cell]) for cell in numbers)
        for layout in layouts
    )


def test_the_marked_numbers_cannot_all_be_met_and_none_is_marked_in_vain():
    random, clashes = Random(1), 0
    for _ in range(300):
        rows = ["".join(random.choices("####1122", k=4)) for _ in range(3)]
        position = Position.from_rows(rows, 3)
        survey = Survey(position)
        found = contradiction_in(survey)
        marked = set(map(survey.grid.cell_at, found.numbers))
        numbers = [cell for cell in product(range(4), range(3)) if position[cell] != "#"]
        assert can_be_met(position, numbers) is (not marked), rows
        if found.each_alone:
            assert not any(can_be_met(position, [cell]) for cell in marked), rows
        elif marked:
            clashes += 1
            assert not can_be_met(position, marked), rows
            assert all(can_be_met(position, marked - {cell}) for cell in marked), rows
    assert clashes > 30


def test_the_answer_about_the_game_under_way_is_help_and_needs_consent():
    game = started(EASY, 7)
    rows = " ".join(game.position.rows)
    withheld = look(rows, 10, game)
    assert withheld["study"]["isWithheld"]
    assert (
        withheld["study"]["odds"] is withheld["study"]["explanation"] is withheld["helped"] is None
    )

    agreed = look(rows, 10, game, agreed_at_ms=50)
    assert agreed["study"]["odds"]
    assert '[50,"odds",null]' in agreed["helped"]["addition"]["lines"]


def test_the_answer_about_another_position_is_no_help():
    game = started(EASY, 7)
    for other in (started(EASY, 8), Game(EASY)):
        reply = look(" ".join(other.position.rows), 10, game, agreed_at_ms=50)
        assert reply["study"]["odds"]
        assert reply["helped"] is None


@pytest.mark.parametrize(
    ("rows", "mines", "is_help"),
    [
        ("##### 11211", 2, True),
        ("### 112", 2, False),  # its edge proves what the game's does not
        ("#1 #1 #2 #1 #1", 2, True),  # as an upright screen shows it
        ("### 121", 2, False),
        ("##### 12211", 3, False),
        ("##### ##2##", 2, False),
    ],
)
def test_a_part_of_the_game_is_help_exactly_if_it_tells_about_that_game(rows, mines, is_help):
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    assert look(rows, mines, game)["study"]["isWithheld"] is is_help


def test_a_frame_of_a_lost_game_stops_before_the_fatal_move():
    game = started(EASY, 7)
    before = list(game.position.rows)
    assert "when it has ended" in cause(ask("study.of_frame", game, step=1))
    lose(game)
    study = ask("study.of_frame", game, step=999)
    assert (study["setting"]["rows"], study["editing"]) == (before, True)


def test_a_tab_comes_back_to_its_position_or_else_to_an_empty_board():
    study = look("#F# 1##", 2)["study"]
    assert ask("study.start", link=study["link"])["setting"] == setting("#F# 1##", 2)
    for link in (None, "", study["link"][:-5], "\ud800"):
        assert ask("study.start", link=link)["setting"] == setting("######### " * 9, 10)


@pytest.mark.parametrize("rows", ["#F# 1##", "4## ###"])
def test_each_form_of_a_position_opens_again_even_if_it_is_impossible(rows):
    forms = look(rows, 2)["study"]["forms"]
    assert forms == ["position-link", "mine"]
    for form in forms:
        data = base64.b64decode(ask("study.export", setting=setting(rows, 2), form=form)["data"])
        assert load(data)["visit"]["setting"] == setting(rows, 2)
