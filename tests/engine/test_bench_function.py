"""`bench()`, and the workshop's runs, which both play as the command does."""

import json
import random
import re

import pytest

from engine.test_bench import by_hints
from minesweeper import BEGINNER, MEDIUM, Game, Position, SettingsError, bench, review
from minesweeper.bots import workshop
from minesweeper.cli import main
from support.toolbox import ROOT

STARTERS = sorted((ROOT / "web" / "bots" / "starters").glob("*.py"))


def bot_in(path):
    names = {}
    exec(path.read_text(encoding="utf-8"), names)
    return names["play"]


def reports_of(source, games=10, seed=0):
    sent = []
    job = {"source": source, "level": "beginner", "seed": seed, "games": games}
    workshop.run(json.dumps(job), sent.append)
    *reports, last = map(json.loads, sent)
    assert last == {"kind": "done"}
    return reports


def all_of(kind, reports):
    return [report for report in reports if report["kind"] == kind]


def test_covered_has_the_flagged_cells_too():
    covered = Position.from_rows(["01#", "12F"], mines=2).covered
    assert (covered, type(covered)) == ({(2, 0), (2, 1)}, frozenset)


def test_without_a_bot_the_hints_play_and_the_worst_are_their_riskiest_losses():
    result, games = bench(settings=BEGINNER, games=60, seed=10), list(map(by_hints, range(10, 70)))
    lost = sorted(
        (it for it in games if it.status == "lost"), key=lambda it: -review(it).moves[-1].risk
    )
    assert (result.games, result.wins, result.rate) == (60, 60 - len(lost), (60 - len(lost)) / 60)
    assert result.interval[0] < result.rate < result.interval[1]
    assert [game.layout for game in result.worst] == [game.layout for game in lost[:5]] != []
    assert review(result.worst[0]).verdict


def test_the_function_the_workshop_and_the_command_agree(capfd):
    path = STARTERS[1]
    main(["bench", f"{path}:play", "--level", "beginner", "--games", "40", "--seed", "5", "--json"])
    command = json.loads(capfd.readouterr().out)
    result = bench(bot_in(path), BEGINNER, games=40, seed=5)
    assert (result.wins, list(result.interval)) == (command["wins"], command["interval"])

    tally = all_of("tally", reports_of(path.read_text(encoding="utf-8"), 40, 5))[-1]
    links = [finish.pop("link") for finish in tally["bot"]["worst"]]
    assert tally["bot"] == command
    assert tally["hints"] == bench(None, BEGINNER, 40, 5).rate
    assert [Game.from_bytes(it.encode()).moves for it in links] == [it.moves for it in result.worst]


def test_each_starter_wins_more_than_the_one_before_and_none_fails():
    results = [bench(bot_in(path), MEDIUM, games=40) for path in STARTERS]
    assert [result.games for result in results] == [40] * 4
    assert [it.wins for it in results] == sorted({it.wins for it in results})


def test_what_a_bot_raises_reaches_the_caller_with_its_game_and_random_is_left_alone():
    before = random.getstate()
    with pytest.raises(ZeroDivisionError) as raised:
        bench(lambda _: 1 / 0, BEGINNER, seed=7)
    assert re.match(r"In the game of seed 7, on this board:\n[#\d]{9}\n", raised.value.__notes__[0])
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"play": BEGINNER}, "A bot is a function"),
        ({"settings": "expert"}, "needs Settings"),
        ({"games": 0}, "games must be"),
        ({"games": 2.5}, "games must be"),
        ({"seed": None}, "seed must be"),
        ({"seed": 2**64 - 1, "games": 2}, "seed must be"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(SettingsError, match=cause):
        bench(**arguments)


@pytest.mark.parametrize(
    ("source", "text", "line"),
    [
        ("def play(p)\n  pass", "SyntaxError: expected ':'", 1),
        ("\nimport nowhere", "No module named 'nowhere'", 2),
        ("def play(p):\n  return f(p)\ndef f(p):\n  return p[9, 0]", "off the board", 4),
        ("def play(p):\n  raise KeyboardInterrupt", "KeyboardInterrupt", 2),
        ("def play(p):\n  pass", "must return", None),
    ],
)
def test_an_error_is_reported_once_with_the_last_line_of_the_bots_own(source, text, line):
    (error,) = all_of("error", reports_of(source))
    assert text in error["text"]
    assert error["line"] == line


def test_code_without_a_play_function_is_told_apart():
    assert reports_of("play = 1") == reports_of("def play(): pass") == [{"kind": "no-play"}]


def test_printing_is_cut_at_its_limits():
    reports = reports_of("print('a', 'b' * 10**7, end='')\nprint('\\n' * 10**6)\nprint('late')")
    first, *others = (report["text"] for report in all_of("print", reports))
    assert (first, others) == (f"a {'b' * 498}…", [""] * 999)
    assert all_of("print-limit", reports) == [{"kind": "print-limit", "lines": 1000}]


def test_a_watched_game_has_each_turns_board_after_what_was_printed_on_it():
    source = (
        "from minesweeper import hint\ndef play(p):\n  print(p.rows[0], end='')\n  return hint(p)"
    )
    *reports, ended = reports_of(source, games=None, seed=1)
    boards, game = all_of("board", reports), by_hints(1)
    assert [it["kind"] for it in reports] == ["board", *["print", "board"] * (len(game.moves) - 1)]
    assert [it["text"] for it in all_of("print", reports)] == [it["rows"][0] for it in boards[:-1]]
    assert [it["moves"] for it in boards[1:]] == [[[it.action, *it.cell]] for it in game.moves[1:]]
    assert Game.from_bytes(ended["finish"]["link"].encode()).position == game.position
