"""The page's door: what gestures mean, what may leave, and what comes in."""

import base64
import json
import zlib
from dataclasses import replace

import pytest

from engine.pictures import ask, game_on, lose, refusal, started
from minesweeper import EASY, HARD, Game, Layout, Position, Settings, hint
from minesweeper.bridge import handle
from minesweeper.formats import game_id
from support.tour import as_file


def click(game, x, y, gesture="primary", flag_mode=False, chording=False):
    return ask(
        "click", game, gesture=gesture, x=x, y=y, atMs=0, flagMode=flag_mode, chording=chording
    )


def flagged_one():
    game = game_on("*..* ....")
    game.reveal(0, 1)
    game.flag(0, 0)
    return game


@pytest.mark.parametrize(
    ("cell", "options", "rows"),
    [
        ((1, 0), {}, "F1## 1###"),
        ((1, 0), {"gesture": "secondary"}, "FF## 1###"),
        ((1, 0), {"flag_mode": True}, "FF## 1###"),
        ((1, 0), {"gesture": "both", "chording": True}, "F### 1###"),
        ((0, 1), {}, "F### 1###"),
        ((0, 1), {"gesture": "both"}, "F### 1###"),
        ((0, 1), {"gesture": "secondary", "chording": True}, "F### 1###"),
        ((0, 1), {"chording": True}, "F1## 11##"),
        ((0, 1), {"gesture": "both", "chording": True}, "F1## 11##"),
        ((0, 1), {"flag_mode": True, "chording": True}, "F1## 11##"),
    ],
)
def test_what_a_gesture_means(cell, options, rows):
    assert click(flagged_one(), *cell, **options)["view"]["rows"] == rows.split()


def test_a_request_is_about_its_record_whatever_came_before():
    game = flagged_one()
    click(game, 3, 0)
    assert click(game, 1, 0)["view"]["rows"] == ["F1##", "1###"]


def test_boards_that_look_alike_give_the_same_view_hint_and_odds():
    replies = []
    for rows in ("...* .*..", ".*.. ..*."):
        game = game_on(rows)
        game.reveal(0, 0)
        replies.append(
            [ask(op, game, atMs=0) | {"record": None} for op in ("show", "hint", "odds")]
        )
    assert replies[0] == replies[1]


def test_a_board_that_cannot_be_dealt_is_said_so_and_an_ordinary_one_keeps_the_flags():
    game = Game(Settings(30, 16, 400, no_guess=True), seed=1)
    game.flag(9, 9)
    assert click(game, 3, 3)["error"]["kind"] == "DealingError"
    view = click(Game.loads(ask("allow-guesses", game)["record"]), 3, 3)["view"]
    assert (view["status"], view["noGuess"], view["rows"][9][9]) == ("playing", False, "F")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"level": "tough"}, "no level 'tough'"),
        ({"level": "custom", "columns": "9", "rows": "x", "mines": "1"}, "4 to 100, not 'x'"),
        ({"level": "custom", "columns": " 5 ", "rows": "5", "mines": "17"}, "1 to 16, not 17"),
        ({"level": "easy", "seed": "-4"}, "seed must be"),
    ],
)
def test_what_was_typed_is_judged_by_the_engine(fields, message):
    assert message in refusal("new", noGuess=False, **fields)


@pytest.mark.parametrize("request_text", ["", "[]", "{}", '{"op": "dig"}', '{"op": "click"}'])
def test_a_bad_request_is_an_error_reply(request_text):
    assert json.loads(handle(request_text))["error"]["kind"] == "FormatError"


def daily(date):
    return Game.loads(ask("daily", date=date)["record"])


def test_the_daily_board_is_fixed_by_its_date_and_needs_no_guess():
    """Players on two releases share a date, so a change to the dealer must leave this alone."""
    game = daily("2031-12-24")
    assert "give away the mines" in refusal("export", game, form="id")
    assert (
        game_id.write(game.layout.rows, game.layout.start)
        == "16x16:10,10,u104b88003080221100200e1083a8410a04e1320040000000808040c010101042"
    )
    assert game.layout != daily("2031-12-25").layout
    game.reveal(*game.layout.start)
    while game.status == "playing":
        advice = hint(game.position)
        {"reveal": game.reveal, "flag": game.flag}[advice.action](*advice.cell)
    assert game.status == "won"


@pytest.mark.parametrize("form", ["board-link", "replay-link", "id", "mbf"])
def test_no_layout_leaves_while_its_game_could_count(form):
    game = started(HARD)
    assert "give away the mines" in refusal("export", game, form=form)
    assert "error" not in ask("export", lose(game), form=form)


def test_a_position_can_always_leave():
    game = flagged_one()
    data = base64.b64decode(ask("export", game, form="mine")["data"])
    assert data == b"4x2x2\nFHHH\n1HHH\n"
    assert Position.from_bytes(data) == game.position


def link_to(game, form):
    return "https://example.org/play/" + ask("export", game, form=form)["fragment"]


def test_a_board_link_carries_the_layout_and_its_start():
    game = lose(started(replace(EASY, no_guess=True)))
    link = link_to(game, "board-link")
    opened = ask("open", data=as_file(f"Try this: <{link[:45]}\n{link[45:]}>"))
    assert (opened["kind"], opened["view"]["origin"]) == ("board", "shared")
    assert (opened["view"]["start"], Game.loads(opened["record"]).layout) == ([0, 0], game.layout)


def test_a_replay_link_carries_the_whole_game():
    game = lose(started(EASY), at_ms=1234)
    opened = ask("open", data=as_file(link_to(game, "replay-link")))
    assert (opened["kind"], opened["record"]) == ("replay", game.dumps())


def test_a_link_cut_anywhere_is_refused():
    link = link_to(lose(started(EASY)), "replay-link")
    for length in range(link.index("=") + 1, len(link)):
        assert "cut short" in refusal("open", data=as_file(link[:length]))


def packed(kind, text):
    return f"#{kind}=1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#board=2.AAAA", "newer version"),
        ("#board=1." + "A" * 150_001, "too long"),
        (packed("replay", " " * 50_000_000), "unpacks to more than"),
        (packed("board", "500x500:u0"), "each side"),
        (packed("replay", started(EASY, 7).dumps()), "has not ended"),
        (ask("backup")["text"], "A backup comes in"),
        ("2x2x1\n4H\nHH", "impossible"),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_opened_is_refused_with_the_cause(text, message):
    assert message in refusal("open", data=as_file(text))


def test_a_position_opens_with_its_odds_and_a_hint():
    opened = ask("open", data=as_file("3x2x1\nHHH\n1HH"))
    assert (opened["kind"], opened["odds"]) == ("position", ["33%", "33%", "0%", "", "33%", "0%"])
    assert opened["hint"]["action"] == "reveal"


@pytest.mark.parametrize(
    ("text", "helps"),
    [
        ("4x2x2 HHHH 1HHH", True),
        ("4x2x2 HHHH 2HHH", False),
        ("4x2x1 HHHH 1HHH", False),
        ("4x2x2 HHHH HHHH", False),
    ],
)
def test_the_odds_of_the_game_under_way_are_help_even_from_a_file(text, helps):
    assert ask("open", flagged_one(), data=as_file(text.replace(" ", "\n")))["helps"] is helps


def test_a_layout_opens_covered():
    opened = ask("open", data=as_file("*..\n..."))
    assert opened["view"]["rows"] == ["###", "###"]
    assert Game.loads(opened["record"]).layout == Layout.from_rows(["*..", "..."])
