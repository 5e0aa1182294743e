"""The page's door: what gestures mean, what may leave, and what comes in."""

import base64
import json
import zlib
from dataclasses import replace

import pytest

from engine.oracles import cells_of
from engine.pictures import game_on, lose, started
from minesweeper import EASY, EXPERT, HARD, Game, Layout, Position, Settings, analyse, hint
from minesweeper.bridge import handle
from minesweeper.formats import game_id
from support.asking import (
    after,
    ask,
    begun,
    cause,
    english,
    exported,
    game_in,
    load,
    request,
    view,
)
from support.ledger import Browser


def click(game, x, y, gesture="primary", flag_mode=False, chording=False, **turn):
    press = {"cell": (x, y), "gesture": gesture, "flagMode": flag_mode, "chording": chording}
    return ask("play.click", game, press=press, turn=turn)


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


@pytest.mark.parametrize(
    ("cell", "gesture", "news"),
    [
        ((1, 0), "primary", "1. 1 cell opened. 1 mine left."),
        ((1, 0), "secondary", "Flagged. 0 mines left."),
        ((0, 0), "secondary", "Flag removed. 2 mines left."),
        ((0, 0), "primary", "Nothing changed."),
        ((0, 1), "both", "Nothing changed."),
        ((3, 0), "primary", "You hit a mine."),
    ],
)
def test_a_reply_says_what_the_move_did(cell, gesture, news):
    assert english(click(flagged_one(), *cell, gesture)["news"]) == news


def test_a_reply_says_whether_the_first_reveal_is_safe():
    games = [Game(), game_on("*..", start=(2, 0)), game_on("*..")]
    guidance = [view(game)["guidance"]["id"] for game in games]
    assert guidance == ["play.begin", "guide.begin-marked", "guide.begin-at-risk"]


def test_the_last_click_brings_the_verdict_and_says_that_the_game_has_a_row():
    game = started(EASY)
    lost = click(game, *divmod("".join(game.layout.rows).index("*"), 9)[::-1])
    assert lost["verdict"]["words"]
    assert (lost["hasRow"], english(lost["news"])) == (True, "You hit a mine.")
    assert click(game_on("*."), 1, 0)["review"]["luck"][0]["id"] == "luck.one"


def test_odds_come_with_a_click_but_never_for_a_game_that_counts_as_unhelped():
    game = flagged_one()
    assert click(game, 1, 0, withOdds=True)["odds"] is None
    odds = click(after("play.odds", game), 1, 0, withOdds=True)["odds"]
    assert odds == [0.5, None, 0, 0.5, None, 0.5, 0, 0.5]


def flag_by_revision(revision, x, transcript=None):
    game = {"revision": revision, "transcript": transcript}
    fields = request("play.click", press={"cell": (x, 0), "gesture": "secondary"}) | {"game": game}
    return json.loads(handle(json.dumps(fields)))


def test_a_move_sends_and_returns_only_itself():
    first = ask("play.new")["addition"]
    second = flag_by_revision(first["revision"], 1)["addition"]
    assert second["lines"] == '[0,"flag",[1,0]]\n'
    assert flag_by_revision(second["revision"], 2)["view"]["rows"][0] == "#FF######"


def test_a_request_is_about_its_revision_whatever_came_before():
    first = ask("play.new")["addition"]
    flag_by_revision(first["revision"], 1)
    assert flag_by_revision(first["revision"], 2)["error"]["kind"] == "UnknownGameError"
    again = flag_by_revision(first["revision"], 2, first["lines"])
    assert again["view"]["rows"][0] == "##F######"
    whole = first["lines"] + again["addition"]["lines"]
    assert ask("play.resume", transcript=whole)["addition"] == again["addition"] | {"lines": ""}


def test_boards_that_look_alike_give_the_same_view_hint_and_odds():
    replies = []
    for rows in ("...* .*..", ".*.. ..*."):
        game = game_on(rows)
        game.reveal(0, 0)
        ops = ("play.resume", "play.hint", "play.odds")
        replies.append([ask(op, game) | {"addition": None} for op in ops])
    assert replies[0] == replies[1]


def test_a_board_that_cannot_be_dealt_is_said_so_and_an_ordinary_one_keeps_the_flags():
    game = Game(Settings(30, 16, 400, no_guess=True), seed=1)
    game.flag(9, 9)
    assert click(game, 3, 3)["error"]["kind"] == "DealingError"
    shown = view(after("play.click", game, press={"cell": (3, 3), "allowGuesses": True}))
    assert (shown["status"], shown["guidance"], shown["rows"][9][9]) == ("playing", None, "F")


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
    assert message in cause(ask("play.new", deal=fields))


@pytest.mark.parametrize(
    "request_text",
    [
        "",
        "[]",
        "{}",
        *(
            json.dumps({"op": op})
            for op in ["dig", "dig.deep", "play.begun", "play.click", "..a.b"]
        ),
        *(
            json.dumps(request("play.click", Game(), press={"cell": cell}))
            for cell in [[1], [1, True], [-1, 0], "ab"]
        ),
    ],
)
def test_a_bad_request_is_an_error_reply(request_text):
    assert json.loads(handle(request_text))["error"]["kind"] == "FormatError"


def daily(date):
    return begun(ask("play.daily", date=date))


def test_the_daily_board_is_fixed_by_its_date_and_needs_no_guess():
    """Players on two releases share a date, so a change to the dealer must leave this alone."""
    game = daily("2031-12-24")
    assert "give away the mines" in cause(ask("play.export", game, form="id"))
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
    assert "give away the mines" in cause(ask("play.export", game, form=form))
    assert form not in view(game)["forms"]
    assert "error" not in ask("play.export", lose(game), form=form)


def test_a_position_can_always_leave():
    game = flagged_one()
    data = exported(game, "mine")
    assert data == b"4x2x2\nFHHH\n1HHH\n"
    assert Position.from_bytes(data) == game.position


def link_to(game, form):
    return "https://example.org/play/" + exported(game, form).decode()


def test_a_board_link_carries_the_layout_and_its_start():
    game = lose(started(replace(EASY, no_guess=True)))
    link = link_to(game, "board-link")
    opened = load(f"Try this: <{link[:45]}\n{link[45:]}>")["board"]
    assert opened["view"]["level"] == "shared"
    assert (opened["view"]["start"], begun(opened).layout) == ([0, 0], game.layout)


def test_a_replay_link_carries_the_whole_game():
    game = lose(started(EASY), at_ms=1234)
    opened = load(link_to(game, "replay-link"))["visit"]
    assert (opened["mode"], game_in(opened["game"]["lines"]).dumps()) == ("replay", game.dumps())


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_a_link_cut_anywhere_is_refused_unless_its_checksum_restores_it(seed):
    link = link_to(lose(started(EASY, seed)), "replay-link")
    for length in range(link.index("=") + 1, len(link)):
        reply = load(link[:length])
        if "error" in reply:
            assert "cut short" in cause(reply)
        else:
            assert reply == load(link)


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
        (Browser().backup(), "A backup comes in"),
    ],
    ids=lambda value: value[:16],
)
def test_what_cannot_be_opened_is_refused_with_the_cause(text, message):
    assert message in cause(load(text))


def test_a_layout_opens_covered():
    opened = load("*..\n...")["board"]
    assert opened["view"]["rows"] == ["###", "###"]
    assert begun(opened).layout == Layout.from_rows(["*..", "..."])


def wall():
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    return game


@pytest.mark.parametrize(
    ("gesture", "flag_mode", "cue"),
    [
        ("hold", False, "flag"),
        ("hold", True, "reveal"),
        ("secondary", True, "flag"),
        ("primary", True, "flag"),
    ],
)
def test_hold_to_reveal_makes_a_hold_the_opposite_of_a_tap(gesture, flag_mode, cue):
    press = {"cell": [0, 0], "gesture": gesture, "flagMode": flag_mode}
    assert ask("play.click", wall(), press=press)["cue"] == cue


def test_clearing_around_is_offered_where_it_would_have_helped():
    game = wall()
    game.flag(1, 0)
    tips = [ask("play.click", game, press={"cell": [x, 1]})["tip"] for x in (0, 4)]
    assert tips == ["clear-around", None]
    assert ask("play.click", game, press={"cell": [0, 1], "chording": True})["tip"] is None
    by_hand = game_on("*... .... .... ...*", start=(1, 1))
    by_hand.reveal(1, 1)
    by_hand.flag(0, 0)
    assert ask("play.click", by_hand, press={"cell": [1, 0]})["tip"] == "clear-around"


def test_boards_without_guesses_are_offered_only_after_a_forced_guess_has_lost():
    tips = {}
    for seed in range(40):
        game = Game(EXPERT, seed)
        game.reveal(3, 3)
        safe = analyse(game.position).safe
        game.reveal(*min(set(cells_of(game.layout.rows, "*")) - analyse(game.position).mines))
        fresh = Game.loads(
            game.dumps().replace('"seeded"', '"fresh"').replace(f'"seed":"{seed}",', "")
        )
        tips.setdefault(bool(safe), set()).add(ask("play.resume", fresh)["tip"])
    assert tips == {True: {None}, False: {"no-guess"}}
