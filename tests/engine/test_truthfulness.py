"""What the game says agrees with what the player can see and has been told."""

import json
import re

import pytest

from engine.oracles import TANGLE, picture
from engine.pictures import game_on, win
from minesweeper import EASY, Game, Position, Settings, hint
from minesweeper.coach.review import Judge
from minesweeper.rules.game_state import GameState
from support.asking import after, ask, cause, english, view
from support.toolbox import ROOT


def away_from_the_start():
    """1##   The marked start is (1, 1), and the mine is (0, 1).
    ###"""
    game = game_on("... *..", start=(1, 1))
    game.reveal(0, 0)
    return game


def verdict(game):
    remark = ask("play.resume", game)["verdict"]
    return english(remark["words"]), remark["focus"]


def test_the_start_stays_marked_and_safe_until_it_is_revealed():
    game = away_from_the_start()
    assert (view(game)["start"], view(game)["guidance"]["id"]) == ([1, 1], "guide.start-waits")
    answer = ask("play.hint", game)["hint"]["answer"]["steps"][0]
    assert "This cell is safe. It is the marked start." in english(answer["spoken"])
    assert answer["focus"] == [1, 1]
    assert ask("play.odds", game)["odds"] == [None, 0.5, 0, 0.5, 0, 0]
    game.reveal(1, 1)
    assert view(game)["start"] is None
    assert Judge(GameState.loads(win(game).dumps())).judge(1).mark == "proven"


def test_a_flag_on_the_start_is_wrong():
    game = away_from_the_start()
    game.flag(1, 1)
    assert "flag on this cell is wrong" in english(
        ask("play.hint", game)["hint"]["answer"]["steps"][0]["spoken"]
    )


def test_a_verdict_does_not_forget_the_start():
    game = away_from_the_start()
    game.reveal(0, 1)
    assert verdict(game) == ("A guess, while another cell was marked as the safe start.", [1, 1])

    game = game_on("*..", start=(2, 0))
    game.reveal(1, 0)
    game.reveal(0, 0)
    assert verdict(game)[0].startswith("That had to be a mine, since another cell is marked")
    assert ask("replay.review", game)["marks"][-1] == "mistake"


def test_the_end_of_a_replay_has_the_verdict_with_its_highlight():
    game = Game(EASY, seed=7)
    game.reveal(4, 4, at_ms=60_000)
    game.reveal(7, 0, at_ms=62_500)
    frames = [ask("replay.frame", game, step=step) for step in (0, 1, 2, 3)]
    assert [(frame["step"], frame["untilMs"] // 1000) for frame in frames] == [
        (0, 0),
        (1, 2),
        (2, 2),
        (2, 2),
    ]
    assert "another cell was provably safe" in english(frames[-1]["remark"]["words"])
    assert {"cell": [5, 1], "role": "target"} in frames[-1]["remark"]["highlights"]


def test_a_pattern_under_known_mines_names_no_digit_that_is_not_there():
    advice = hint(picture("#### 2442 1FF1 1221", mines=4))
    assert "1-2-2-1" in advice.text
    assert advice.text.endswith("With known mines taken off, that is the 1-2-2-1 pattern.")
    assert "This 1" not in advice.text


def test_a_count_that_differs_from_the_counter_is_explained():
    rows = ("01F2#", "0224#", "02F5F", "03F#F", "02F##")
    game = game_on("..*.. ....* ..*.* ..**. ..*..")
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            if symbol != "#":
                (game.flag if symbol == "F" else game.reveal)(x, y)
    assert game.position == Position.from_rows(rows, 7)
    game.reveal(4, 1)
    assert (game.status, game.mines_left) == ("lost", 1)
    last = ask("replay.explain", game, step=99)["steps"][-1]
    assert "The counter shows 1 because it goes by your flags" in english(last["words"])


def test_a_simple_reason_is_given_where_the_odds_are_too_complex():
    rows = [
        "".join("*" if x % 2 == 0 and y % 2 == 1 else "." for x in range(len(row)))
        for y, row in enumerate(TANGLE)
    ]
    width = len(rows[0])
    game = game_on(" ".join([*rows, "*" * width, *(row.ljust(width, "*") for row in ["", ".*"])]))
    for y, row in enumerate(TANGLE):
        for x in range(1, len(row), 2) if y % 2 else ():
            game.reveal(x, y)
    game.reveal(0, len(rows) + 2)
    assert ask("play.odds", game)["error"]["kind"] == "TooComplexError"
    game.reveal(1, len(rows) + 2)
    assert verdict(game)[0].startswith("That cell had to be a mine. The 3 beside it needs 3 mines")


@pytest.mark.parametrize(
    ("width", "sentence"),
    [
        ("", "The width must be a whole number from 4 to 100."),
        ("10.1", "The width must be a whole number from 4 to 100, not 10.1."),
        ("200", "The width must be a whole number from 4 to 100, not 200."),
    ],
)
def test_a_custom_size_is_refused_in_words_that_make_sense(width, sentence):
    deal = {"level": "custom", "columns": width, "rows": "9", "mines": "9"}
    assert cause(ask("play.new", deal=deal)) == sentence


def test_a_game_at_the_limit_of_moves_can_be_finished_and_offers_no_undo():
    game = game_on("*.*.")
    game.reveal(1, 0)
    for _ in range(49_999):
        game.flag(3, 0)
    assert not view(game)["canUndo"]
    assert "can be finished" in cause(
        ask("play.click", game, press={"cell": (0, 0), "gesture": "secondary"})
    )
    game = after("play.hint", game)
    game.reveal(1, 0)
    game.flag(3, 0)
    game.reveal(3, 0)
    assert (Game.loads(game.dumps()).status, len(json.loads(game.dumps())["moves"])) == (
        "won",
        50_003,
    )


@pytest.mark.parametrize(
    ("width", "height", "percent"), [(30, 24, 40), (50, 50, 35), (100, 100, 25)]
)
def test_the_readme_promises_only_boards_that_are_dealt(width, height, percent):
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    assert re.search(f"{percent}% (mines )?on {width} × {height}", readme)
    for seed in range(3):
        settings = Settings(width, height, width * height * percent // 100, no_guess=True)
        game = Game(settings, seed)
        game.reveal(width // 2, height // 2)
        assert game.status == "playing"
