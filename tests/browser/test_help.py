"""Boards without guesses, hints, odds, the verdict, the replay, undo and retry."""

import pytest
from selenium.webdriver import Keys

from support.games import WALL, all_but_win, cells_left, highlighted, set_attributes, start


@pytest.mark.core
def test_hints_alone_win_a_no_guess_board_but_set_no_record(player):
    player.find("[name=no-guess]").click()
    start(player.settle())
    assert "needs no guess" in player.message
    for _ in range(100):
        if player.settle().state["status"] != "playing":
            break
        player.keys("hh")
        [cell] = highlighted(player, "target")
        (player.right_click if "is a mine" in player.message else player.click)(*cell)
    player.wait_for(status="won", best=0)
    player.press("details")
    player.wait_for_text("Not one guess")
    assert "Not a record: you had a hint" in player.message


def test_the_first_press_shows_where_to_look_and_the_second_the_answer(player):
    player.play_board(*WALL)
    player.click(0, 2)
    player.press("hint")
    assert highlighted(player, "clue") == [(1, 1), (2, 1), (3, 1)]
    assert highlighted(player, "target") == []
    player.press("hint")
    [cell] = highlighted(player, "target")
    assert "1-2-1" in player.message
    player.right_click(*cell)
    assert highlighted(player, "clue") == []


def test_the_odds_follow_the_game(player):
    def labels():
        player.settle()
        return [cell.get_attribute("aria-label") for cell in player.find_all("[data-odds]")]

    player.play_board("start 0,0", "...*", ".*..")
    player.click(0, 0)
    player.press("odds")
    assert labels()[:2] == ["covered, 33% chance of a mine", "covered, 25% chance of a mine"]
    assert player.cell(1, 0).text == "33"
    player.click(1, 0)
    assert labels()[0] == "covered, 0% chance of a mine"


def test_when_no_board_can_be_dealt_the_player_is_told_and_offered_an_ordinary_one(player):
    set_attributes(player, columns="30", rows="16", mines="400", no_guess="")
    player.click(3, 3)
    player.wait_for_text("Play an ordinary board")
    assert player.state["status"] == "ready"
    player.press("ordinary")
    assert player.rows[3][3] == "0"
    assert "may need a guess" in player.message


@pytest.mark.core
def test_a_loss_gets_a_verdict_and_a_replay_to_step_scrub_and_play(player):
    set_attributes(player, seed="7")
    player.click(4, 4)
    player.right_click(5, 2)
    player.click(7, 0)
    player.wait_for_text("A guess, while another cell was provably safe")
    assert highlighted(player, "target") == [(5, 1)]

    player.press("replay")
    player.wait_for_text("One needless guess")
    assert {state for row in player.cell_states() for state in row} == {"covered"}
    player.press("forward")
    player.wait_for_text("Move 2 of 3")
    assert "Proven" in player.message
    player.find(".timeline input").send_keys(Keys.RIGHT)
    player.wait_for_text("Needless guess")
    assert "82% chance of being wrong" in player.message
    player.press("replay-odds")
    assert player.cell(7, 0).get_attribute("data-odds") == "82%"
    player.press("play")
    player.wait_for_text("The end")
    assert player.cell_states()[0][7] == "exploded"
    player.press("leave")
    assert "You hit a mine" in player.message


def test_retry_gives_the_same_board_with_its_start_marked(player):
    game = start(player)
    player.click(*cells_left(game, "*")[0])
    player.settle().press("retry")
    assert highlighted(player, "start") == [(4, 4)]
    player.click(4, 4)
    player.click(*all_but_win(player, game))
    player.wait_for(status="won", best=0)
    assert "the board was played before" in player.message


def test_a_hints_answer_can_be_closed_and_gives_way_to_the_odds(player):
    player.play_board(*WALL)
    player.click(0, 2)
    for close in (lambda: player.keys(Keys.ESCAPE), lambda: player.press("close-hint")):
        player.settle().keys("hh")
        player.find(".proof-steps")
        close()
        assert player.settle().find_all(".proof-steps, [data-highlight]") == []
    player.keys("hho")
    assert (len(player.settle().find_all("[data-odds]")), player.find_all(".sketch")) == (5, [])
