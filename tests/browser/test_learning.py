"""Steps on the board, grades, lessons and practice, as a player meets them."""

import json
import time

import pytest
from selenium.webdriver import Keys

from minesweeper import Game, analyse, grade
from support.games import WALL, highlighted, on_show, set_attributes, start
from support.history import rows
from support.player import DOUBLE_CLICK_S

LOSE_ON_THE_WALL = [(0, 2), (1, 0)]


def heard(player):
    return player.settle().run("return root.querySelector('[role=status]').textContent")


def drawn(player, css):
    script = "return [...root.querySelectorAll(args[0])].map((it) => it.textContent)"
    return player.settle().run(script, f".sketch {css}")


def lose_on_the_wall(player):
    player.play_board(*WALL)
    for cell in LOSE_ON_THE_WALL:
        player.click(*cell)
    player.wait_for(status="lost")


@pytest.mark.core
def test_a_hint_is_stepped_through_and_each_step_is_drawn_and_heard(player):
    player.play_board(*WALL)
    player.click(0, 2)
    player.settle().keys("hh")
    player.wait_for_text("1/4")
    assert (highlighted(player, "clue"), drawn(player, ".amount")) == ([(2, 1)], ["2"])
    assert "The 2 is in row 2, column 3." in heard(player)
    assert "The 3 shaded cells: Row 1, column 2." in heard(player)
    player.keys("h")
    assert (drawn(player, ".amount"), len(drawn(player, ".mine"))) == (["≤1"], 1)
    for _ in range(3):
        player.press("step-forward")
    assert (len(drawn(player, ".safe")), len(drawn(player, ".mine"))) == (3, 2)
    assert "That is the 1-2-1 pattern." in player.message
    player.keys(Keys.LEFT)
    player.wait_for_text("3/4")
    player.press("pause")
    assert (drawn(player, "*"), "1-2-1" in player.message) == ([], False)
    player.press("resume")
    player.click(2, 0)
    assert drawn(player, "*") == []


def test_show_me_draws_the_missed_proof_and_the_game_goes_on_from_there(player):
    lose_on_the_wall(player)
    player.press("show-me")
    player.wait_for_text("Why the ringed cell is a mine")
    assert on_show(player).rows == ("#####", "11211", "00000")
    assert player.find_all("[data-action=back]") == []
    time.sleep(DOUBLE_CLICK_S)  # this Show me has taken the place of the one just pressed
    player.press("show-me")
    player.press("back")
    player.wait_for_text("Move 1 of 2")
    assert player.find("[data-action=show-me]").get_attribute("aria-disabled") == "true"
    player.press("forward")
    player.wait_for_text("Mistake")
    player.press("show-me")
    player.wait_for_text("1-2-1")
    player.press("play-on")
    player.wait_for(status="playing", rows=["#####", "11211", "00000"])
    for x in (0, 2, 4):
        player.click(x, 0)
    player.wait_for(status="won", best=0)
    player.wait_for_text("Not a record")


def test_a_grade_is_chosen_beside_no_guessing_and_remembered(player):
    assert player.find_all("[data-action=logic-deep]") == []
    player.find("[name=no-guess]").click()
    player.settle().press("logic-deep")
    assert grade(start(player.settle().reload()).layout) == "deep"
    assert "it takes deep logic" in player.message


def test_the_logic_attribute_deals_that_grade_and_no_guess_alone_ignores_the_players(player):
    player.run("""localStorage.setItem("minesweeper:options", '{"version":1,"logic":"basic"}')""")
    set_attributes(player, logic="patterns")
    assert grade(start(player).layout) == "patterns"
    player.run("game.removeAttribute('logic')")
    set_attributes(player, no_guess="")
    assert "logic" not in json.loads(start(player).dumps())["settings"]
    set_attributes(player, logic="hard")
    player.wait_for_text('logic="hard" is not one of basic, patterns, deep')


def test_a_newcomer_takes_the_first_lesson_by_touch_and_is_not_offered_it_again(phone):
    phone.press("first-lesson")
    phone.wait_for_text("Mines hide")
    for _ in range(4):
        phone.press("step-forward")
    phone.wait_for_text("1 of 3")
    phone.touch(1, 0)
    phone.wait_for_text("Not that one")
    phone.touch(1, 0, seconds=0.7)
    phone.wait_for_text("Yes, that is a mine")
    for page in (1, 2, 3):
        phone.wait_for_text(f"{page} of 3")
        while not phone.settle().find_all("[data-action=onward]"):
            phone.touch(*min(analyse(on_show(phone)).safe))
        phone.press("onward")
    phone.wait_for_text("A flag marks a mine")
    assert [row["name"] for row in phone.until(lambda: rows(phone, "lesson"))] == ["numbers"]
    phone.reload()
    assert phone.find_all("[data-action=first-lesson]") == []
    phone.press("learn")
    phone.wait_for_text("Done", "[data-action=lesson-numbers]")
    assert phone.find("[aria-current=step]").get_attribute("data-action") == "lesson-flags"


@pytest.mark.core
def test_practice_by_keys_leaves_the_game_in_hand_as_it_was(player):
    game = start(player)
    player.press("learn")
    player.press("practise-two-numbers")
    player.wait_for_text("Find a cell that is certain")
    for turn in (1, 2):
        analysis = analyse(position := on_show(player))
        unflagged = [(x, y) for x, y in analysis.mines if position.rows[y][x] == "#"]
        x, y = min(analysis.safe or unflagged)
        player.run("root.querySelector('[role=gridcell]').focus()")
        time.sleep(DOUBLE_CLICK_S)  # or Enter is taken for the second half of a double press
        player.keys(*[Keys.RIGHT] * x, *[Keys.DOWN] * y, Keys.ENTER if analysis.safe else "f")
        player.wait_for_text("Right, that is")
        assert (heard(player)[:5], player.focused("data-action")) == ("Right", "onward")
        player.keys(Keys.ENTER)
        player.wait_for_text("Find a cell that is certain")
        assert player.settle().focused("role") == "gridcell"
        player.until(lambda turn=turn: len(rows(player, "try")) == turn)
    player.keys(Keys.ESCAPE)
    assert Game.loads(player.record()).dumps() == game.dumps()
    assert on_show(player) == game.position
    player.press("learn")
    player.wait_for_text("2 of 2 right", "[data-action=practise-two-numbers]")


def test_a_double_click_on_a_wrong_cell_is_one_miss(player):
    player.press("learn")
    player.press("practise-one-number")
    player.wait_for_text("Find a cell that is certain")
    analysis = analyse(position := on_show(player))
    covered = [
        (x, y) for y, row in enumerate(position.rows) for x, at in enumerate(row) if at == "#"
    ]
    player.mouse().pause(0.6).double_click(
        player.cell(*min(set(covered) - analysis.safe))
    ).perform()
    player.wait_for_text(
        "again" if min(set(covered) - analysis.safe) in analysis.mines else "guess"
    )
    player.settle().press("learn")
    player.wait_for_text("0 of 1 right", "[data-action=practise-one-number]")


def test_a_mistake_in_a_game_comes_back_as_a_puzzle(player):
    lose_on_the_wall(player)
    player.until(lambda: rows(player, "puzzle"))
    player.reload().press("learn")
    player.wait_for_text("1 miss waits", "dialog")
    player.press("practise-mix")
    player.wait_for_text("from a game of yours")
    assert on_show(player).rows == ("#####", "11211", "00000")
    assert "1-2-1" not in player.message


def test_a_technique_that_is_due_has_that_one_state(player):
    lose_on_the_wall(player)
    player.until(lambda: rows(player, "try"))
    player.run("const later = Date.now() + 120_000; Date.now = () => later")
    player.press("learn")
    player.wait_for_text("Due again", "[data-action=practise-pattern]")
    assert player.text("[data-action=practise-pattern] small") == "Due again"


def test_a_reload_in_a_lesson_brings_back_its_task(player):
    player.press("learn")
    player.press("lesson-1-2")
    for _ in range(5):
        player.settle().press("step-forward")
    player.wait_for_text("1 of")
    task = player.settle().cell_states(), player.message
    assert (player.reload().cell_states(), player.message) == task
    player.press("leave")
    assert len(player.reload().cell_states()) == 9


@pytest.mark.core
@pytest.mark.parametrize("by_key", [True, False])
def test_after_clicks_an_answer_by_key_leads_on_and_one_by_mouse_stays(player, by_key):
    lose_on_the_wall(player)
    player.until(lambda: rows(player, "puzzle"))
    player.press("learn")
    player.press("practise-mix")
    player.wait_for_text("from a game of yours")
    if by_key:
        # No arrow key comes first, so Firefox still takes the focus for the mouse's.
        player.run("root.querySelector('[role=gridcell]').focus()")
        player.keys(Keys.ENTER)
    else:
        player.click(0, 0)
    player.wait_for_text("Right, that is")
    expected = player.find("[data-action=onward]") if by_key else player.cell(0, 0)
    assert player.find_all(":focus") == [expected]
    assert player.find_all(":focus-visible") == ([expected] if by_key else [])
