"""What a record keeps, and what it refuses."""

import json

import pytest

from engine.pictures import game_on
from minesweeper import EASY, FormatError, Game, Layout, MoveError
from minesweeper.rules import transcript
from minesweeper.rules.game_state import GameState
from minesweeper.rules.record import MAX_MOVES


def sample():
    game = Game(EASY, seed=7)
    game.flag(0, 0, at_ms=0)
    game.reveal(4, 4, at_ms=100)
    return game


def altered(**changes):
    return json.dumps(json.loads(sample().dumps()) | changes)


def test_a_game_saved_before_its_first_reveal_keeps_its_seed_and_flags():
    game = Game(EASY, seed=7)
    game.flag(0, 0, at_ms=0)
    game = Game.loads(game.dumps())
    game.reveal(4, 4, at_ms=100)
    assert game.dumps() == sample().dumps()


def test_the_layout_comes_from_the_record_and_not_from_the_dealer():
    assert Game.loads(altered(seed=8)).layout == sample().layout


def test_every_cut_is_refused():
    record = sample().dumps()
    for length in range(len(record)):
        with pytest.raises(FormatError, match="cut short"):
            Game.loads(record[:length])


SETTINGS = {"level": "easy", "width": 9, "height": 9, "mines": 10, "no_guess": False}
OPENING = [100, "reveal", [4, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (altered(version=3), "newer version"),
        (altered(format="other"), "not a Minesweeper record"),
        (altered(origin="found"), "'origin'"),
        (altered(layout="4x4:u8000"), "'layout'"),
        (altered(layout=None), "no layout"),
        (altered(settings=SETTINGS | {"level": "hard"}), "'level'"),
        (altered(settings=SETTINGS | {"width": 900}), "from 4 to 100"),
        (altered(moves=[[0, "dig", [1, 1]]]), "move 1 is not a move"),
        (altered(moves=[[-1, "flag", [1, 1]]]), "no proper time"),
        (altered(moves=[[0, "flag", [9, 1]]]), "off the board"),
        (altered(moves=[OPENING, [99, "flag", [0, 0]]]), "move 2. It comes out of order"),
        (altered(moves=[OPENING, [200, "undo", None]]), "no move that can be undone"),
        (altered(moves=[OPENING, [100, "reveal", [7, 0]], OPENING]), "after the end"),
        (altered(moves=[OPENING] * (MAX_MOVES + 1)), "at most 50,000 moves"),
        (altered(id="a"), "'date'"),
        (altered(id="a" * 41, date=0), "'id'"),
        (altered(head_start=["#" * 9] * 9), "'head_start'"),
        (altered(head_start=["8" + "#" * 8] * 9), "'head_start'"),
        (altered(head_start=["0"]), "'head_start'"),
        (altered(head_start=[5]), "'head_start'"),
        ("[" * 100_000, "damaged"),
        (" " * 3_000_000, "too large"),
        (b"{}", "must be text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_is_refused_with_the_cause(text, message):
    with pytest.raises(FormatError, match=message):
        Game.loads(text)


def test_a_game_can_start_in_the_middle_and_then_counts_as_helped():
    middle = sample().position
    game = Game.loads(altered(head_start=middle.rows, moves=[]))
    assert (game.status, game.position) == ("playing", middle)
    with pytest.raises(MoveError):
        game.undo()
    game.reveal(6, 0, at_ms=2500)
    assert (game.seconds, Game.loads(game.dumps()).position) == (2, game.position)
    assert GameState.loads(game.dumps()).helped


def test_a_transcript_is_the_game_after_any_line_and_refused_within_one():
    state = GameState.loads(sample().dumps())
    before = state.setup._replace(layout=None)
    flag, reveal = state.moves
    text = transcript.lines_for(before, [flag]) + transcript.lines_for(state.setup, [reveal])
    assert transcript.read(text).dumps() == state.dumps()
    for length in range(len(text)):
        if text[:length].endswith("\n"):
            assert transcript.read(text[:length]).status == "ready"
        else:
            with pytest.raises(FormatError, match="cut short"):
                transcript.read(text[:length])


def test_the_longest_game_can_be_saved_and_loaded():
    game = game_on(("*" + "." * 99 + " ") * 100)
    for _ in range(MAX_MOVES):
        game.reveal(1, 99, at_ms=2**53)
    with pytest.raises(MoveError, match="at most"):
        game.flag(0, 0)
    assert Game.loads(game.dumps()).dumps() == game.dumps()


def test_undoing_a_huge_opening_over_and_over_comes_to_an_end():
    game = Game.from_layout(Layout.from_rows([".*" + "." * 98] * 100))
    game.reveal(0, 0)
    for _ in range(26):
        game.reveal(50, 50)
        game.undo()
    game.reveal(50, 50)
    with pytest.raises(MoveError):
        game.undo()
