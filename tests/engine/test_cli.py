"""`minesweeper analyse` and `minesweeper generate`."""

import json
import re

import pytest

from minesweeper import HARD, Game, Layout
from minesweeper.cli import main


@pytest.fixture
def position(tmp_path):
    path = tmp_path / "position.mine"
    path.write_text("3x2x1\nHHH\n1HH\n")
    return str(path)


def test_analyse_prints_the_board_with_odds_and_a_hint(position, capsys):
    assert main(["analyse", position]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split() for line in lines[1:3]] == [
        ["0:", "33%", "33%", "safe"],
        ["1:", "1", "33%", "safe"],
    ]
    assert lines[-1].startswith("Hint: reveal (2, ")


def test_analyse_prints_json(position, capsys):
    main(["analyse", position, "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["odds"] == [[1 / 3, 1 / 3, 0], [None, 1 / 3, 0]]
    assert report["hint"]["action"] == "reveal"


def test_analyse_says_when_nothing_is_left(tmp_path, capsys):
    (tmp_path / "won.mine").write_text("2x1x1\n1H")
    assert main(["analyse", str(tmp_path / "won.mine")]) == 0
    assert "Every safe cell is revealed" in capsys.readouterr().out


@pytest.mark.parametrize("form", ["grid", "id", "mbf"])
def test_generate_writes_the_boards_that_its_seeds_deal(form, tmp_path):
    arguments = f"generate --level hard --seed 5 --count 2 --start 1,2 --format {form}".split()
    assert main([*arguments, "--out", str(tmp_path)]) == 0
    for seed, path in zip([5, 6], sorted(tmp_path.glob("*-start-1-2.*")), strict=True):
        game = Game(HARD, seed)
        game.reveal(1, 2)
        assert Layout.from_bytes(path.read_bytes()) == game.layout
    assert main([*arguments, "--out", str(tmp_path)]) == 1, "it must not overwrite"


def test_generate_prints_a_board_with_its_start(capsysbinary):
    main(["generate", "--size", "8x6x9", "--no-guess"])
    layout = Layout.from_bytes(capsysbinary.readouterr().out)
    assert (layout.width, layout.height, layout.mines, layout.start) == (8, 6, 9, (4, 3))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("generate --size 5x5x17", "1 to 16"),
        ("generate --count 0", "at least 1"),
        ("generate --start 9,0", "off the board"),
        ("generate --format mbf --count 2", "--out"),
        ("generate --size 30x16x400 --no-guess --seed 1", "guess"),
        ("analyse missing.mine", "missing.mine"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(command, message, capsys):
    assert main(command.split()) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert message in printed.err


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert re.fullmatch(r"minesweeper \d+\.\d+\.\d+\n", capsys.readouterr().out)
