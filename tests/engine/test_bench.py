"""`minesweeper bench`, with bots that win, lose, raise, stall and die."""

import fcntl
import json
import struct
import sys
import termios
from multiprocessing.connection import Connection

import numpy as np
import pytest

from minesweeper import BEGINNER, Game, hint, review
from minesweeper.bots import playing
from minesweeper.bots.tally import interval
from minesweeper.cli import main
from support.toolbox import ROOT

BOTS = """
import os, random, subprocess, sys, time

def covered(position):
    cells = [(x, y) for y in range(position.height) for x in range(position.width)]
    return [cell for cell in cells if position[cell] == "#"]

def blind(position):
    print("thinking")
    return random.choice(covered(position))

def moody(position):
    from minesweeper import BEGINNER, Game, hint
    def is_seed(seed):
        game = Game(BEGINNER, seed)
        game.reveal(3, 3)
        return game.position == position
    if is_seed(1):
        random.choice([])
    if is_seed(3):
        time.sleep(600)
    if is_seed(4):
        os._exit(1)
    return hint(position)

def with_a_solver(position):
    code = "import fcntl, time; lock = open('solver', 'w'); fcntl.flock(lock, 2); time.sleep(600)"
    subprocess.run([sys.executable, "-c", code])

def broken(position):
    return None

value = 1
"""
TRIAL = playing.Trial(BEGINNER, range(2))


@pytest.fixture(autouse=True)
def _in_the_bots_folder(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOTS)
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.chdir(tmp_path)


def bench(arguments, capfd):
    status = main(["bench", "--level", "beginner", *arguments.split()])
    return status, *capfd.readouterr()


def finish_of(bot, seed=1):
    return playing.play(bot, TRIAL, seed).finish


def by_hints(seed):
    game = Game(BEGINNER, seed)
    game.reveal(3, 3)
    while game.status == "playing":
        advice = hint(game.position)
        (game.flag if advice.action == "flag" else game.reveal)(*advice.cell)
    return game


def test_the_hints_win_and_lose_the_games_that_their_seeds_deal(capfd):
    status, out, err = bench("--games 40 --seed 10 --jobs 2 --json", capfd)
    report, games = json.loads(out), {seed: by_hints(seed) for seed in range(10, 50)}
    risks = {seed: review(it).moves[-1].risk for seed, it in games.items() if it.status == "lost"}
    wins = 40 - len(risks)
    assert (status, err) == (0, "")
    assert (report["games"], report["wins"], report["rate"]) == (40, wins, wins / 40)
    assert report["interval"] == list(interval(wins, 40))
    assert {kind: count for kind, count in report["losses"].items() if count} == {
        "forced": len(risks)
    }
    worst = sorted(risks.items(), key=lambda loss: -loss[1])[:5]
    assert [(loss["seed"], loss["risk"]) for loss in report["worst"]] == worst


@pytest.mark.parametrize(
    ("wins", "games", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, ends):
    assert interval(wins, games) == pytest.approx(ends, abs=1e-4)


def test_a_random_bot_plays_the_same_games_again_and_its_mistakes_come_first(capfd, monkeypatch):
    status, out, err = bench("mybot.py:blind --games 12 --jobs 1", capfd)
    assert status == 0
    assert out.startswith("Won 0 of 12 games on 9x9x10 from (3, 3): 0.0% (95% interval 0.0% to 24")
    assert "thinking" in err
    assert "thinking" not in out
    assert (
        "mistake. Its last move had a risk of 100%." in out.split("The worst:\n")[1].split("\n")[0]
    )

    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, again, bar = bench("mybot:blind --games 12 --jobs 2", capfd)
    assert again == out
    assert f"[{'#' * 15}{'.' * 15}] 6/12" in bar


def test_a_bot_that_raises_stalls_or_dies_is_reported_with_its_seed_and_the_rest_go_on(capfd):
    status, out, _ = bench("mybot:moody --games 6 --jobs 1 --timeout 2 --json", capfd)
    report = json.loads(out)
    assert (status, report["games"]) == (1, 6)
    failures = [(it["seed"], it["kind"], it["cause"]) for it in report["worst"] if it["cause"]]
    assert failures == [
        (1, "raised", "IndexError: Cannot choose from an empty sequence (mybot.py, line 19)"),
        (4, "raised", "Its process died."),
        (3, "stalled", "It gave no move in 2 s."),
    ]


def test_a_bot_that_always_fails_is_soon_given_up(capfd):
    status, out, err = bench("mybot:broken --seed 1 --jobs 1", capfd)
    assert (status, err) == (1, "minesweeper: Stopped after 5 of 1000 games.\n")
    assert "seed 1: raised. MoveError: A bot must return (x, y)" in out


def test_a_bot_file_may_have_the_name_of_a_standard_module(tmp_path, capfd):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "random.py").write_text("from minesweeper import hint as play")
    status, out, _ = bench("bots/random.py:play --games 2 --seed 1 --jobs 1 --json", capfd)
    assert (status, json.loads(out)["games"]) == (0, 2)


def test_a_solver_that_a_bot_has_started_is_ended_with_it(tmp_path, capfd):
    assert "stalled" in bench("mybot:with_a_solver --games 1 --timeout 2", capfd)[1]
    with (tmp_path / "solver").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # which waits for as long as the solver lives


def test_a_pipe_that_raises_once_its_process_has_gone_as_on_windows(monkeypatch, capfd):
    poll = Connection.poll

    def poll_as_on_windows(pipe):
        if poll(pipe) and not struct.unpack("i", fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)))[0]:
            raise BrokenPipeError
        return poll(pipe)

    monkeypatch.setattr(Connection, "poll", poll_as_on_windows)
    assert "seed 4: raised. Its process died." in bench("mybot:moody --games 1 --seed 4", capfd)[1]


def test_a_bot_may_answer_in_many_forms():
    def named(position):
        advice = hint(position)
        return advice.action, advice.cell

    forms = [set, np.array, iter, lambda cells: cells[0], lambda cells: np.array(cells[0])]
    forms += [lambda cells: ("reveal", *cells[0])]
    many = [lambda position, form=form: form(playing.hints(position)) for form in forms]
    assert {finish_of(bot).kind for bot in [hint, named, *many]} == {by_hints(1).status} == {"won"}


@pytest.mark.parametrize(
    ("answer", "kind", "cause"),
    [
        ([], "stalled", "revealed nothing in 111 turns"),
        (("flag", (0, 0)), "stalled", "revealed nothing"),
        ((9, 0), "raised", "off the board"),
        ((1.5, 0), "raised", "must return"),
        (("dig", (0, 0)), "raised", "must return"),
    ],
)
def test_an_answer_that_leads_nowhere_is_a_failure(answer, kind, cause):
    finish = finish_of(lambda _: answer)
    assert (finish.seed, finish.kind) == (1, kind)
    assert cause in finish.cause


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mybot", "MODULE:FUNCTION"),
        ("nobody:play", "No module named 'nobody'"),
        ("mybot:value", "not a function"),
        ("--games 0", "--games must be above 0"),
        ("--seed -1", "seed"),
        ("--start 9,9", "off the board"),
    ],
)
def test_bad_input_gets_one_line_and_a_failing_status(arguments, message, capfd):
    status, out, err = bench(f"{arguments} --jobs 1", capfd)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
