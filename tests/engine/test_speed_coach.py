"""Where the seconds went, races, EVF, and whole archives."""

import json
import subprocess
import sys
from random import Random

import pytest

from engine.oracles import cells_of
from engine.pictures import game_on
from minesweeper import EASY, HARD, FormatError, Game, MoveError, hint, review, route
from minesweeper.cli import main
from minesweeper.coach.verdict import Hindsight
from minesweeper.ledger.gaps import Gaps
from minesweeper.ledger.rows import Gap
from support.asking import as_file, ask, begun, cause, english, exported, game_in, load, view
from support.ledger import Browser, identified
from support.pupil import answered, begin
from support.replays import replay_of
from support.toolbox import ROOT

WALL = ".*.*. ..... ....."


def played(rows, *moves, start=None):
    """Each move is its time, its action and its cell."""
    game = game_on(rows, start=start)
    for at_ms, action, *cell in moves:
        getattr(game, action)(*cell, at_ms=at_ms)
    return game


def by_hints(settings, seed, careless=0.0):
    """Each technique takes its own time. Flags and clearings are made at random."""
    gaps = {"one-number": 200, "two-numbers": 500, "pattern": 600}
    game, random, now = Game(settings, seed), Random(seed), 0
    game.reveal(4, 4)
    while game.status == "playing":
        advice = hint(game.position)
        now += gaps.get(advice.technique, 900)
        if random.random() < careless:
            action = random.choice([game.flag, game.chord, game.chord])
            action(*random.choice(cells_of(game.position.rows, "#123")), at_ms=now)
        else:
            action = game.flag if advice.action in ("flag", "unflag") else game.reveal
            action(*advice.cell, at_ms=now)
    return game


def saving_in(game):
    saving = ask("speed.report", game)["saving"]
    cells = [tuple(mark["cell"]) for mark in saving["remark"]["highlights"]]
    return english(saving["remark"]["words"]), saving["step"], cells


def test_a_technique_is_named_as_its_whole_proof_would_name_it():
    named = set()
    for game in (by_hints(HARD, seed, careless=0.2) for seed in range(6)):
        for step, move in enumerate(review(game).moves):
            if move.mark == "proven":
                assert move.technique == Hindsight(game._state, step).technique_needed()
                named.add(move.technique)
    assert named >= {"one-number", "two-numbers", "pattern"}


def test_the_figures_of_a_win_and_of_a_loss():
    moves = [(0, "reveal", 0, 2), (900, "reveal", 0, 2), (1500, "reveal", 0, 0)]
    lost = ask("speed.report", played(WALL, *moves, (2000, "reveal", 1, 0)))
    assert lost["clicks"] == {"left": 4, "right": 0, "clearing": 0, "wasted": 1}
    assert (lost["hasNoFlags"], lost["figures"]["solved"], lost["estimateMs"]) == (True, 2, 4000)
    assert [(it["ms"], it["solved"]) for it in lost["curve"][1:4]] == [
        (900, 0.25),
        (1500, 0.25),
        (2000, 0.5),
    ]
    more = [(1600, "flag", 1, 0), (1700, "chord", 1, 1), (1800, "reveal", 4, 0)]
    won = ask("speed.report", played(WALL, *moves, *more))
    assert won["clicks"] == {"left": 4, "right": 1, "clearing": 1, "wasted": 1}
    assert (won["hasNoFlags"], won["estimateMs"]) == (False, None)


def test_the_largest_saving_is_named_and_shown():
    opening, ending = (0, "reveal", 0, 2), [(0, "reveal", x, 0) for x in (0, 2, 4)]

    def on_the_wall(*moves):
        steady = [(400 * at, *move[1:]) for at, move in enumerate([opening, *moves, *ending])]
        return saving_in(played(WALL, *steady))

    assert on_the_wall(opening, opening) == ("2 clicks that did nothing cost 0.8 s.", 1, [(0, 2)])
    assert on_the_wall((0, "flag", 3, 0)) == (
        "A click on a flag that no clearing used cost 0.4 s.",
        1,
        [(3, 0)],
    )
    paused = played(WALL, opening, *((5000 + at, *move[1:]) for at, move in enumerate(ending)))
    assert saving_in(paused)[:2] == ("A pause of 5.0 s came where a pattern gave a safe cell.", 1)


def test_reveals_that_one_clearing_would_have_made():
    cells = [(1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)]
    reveals = [(300 * at, "reveal", *cell) for at, cell in enumerate(cells, 2)]
    game = played("*..* ...* ...* ****", (0, "reveal", 1, 1), (300, "flag", 0, 0), *reveals)
    words, step, shown = saving_in(game)
    assert (words, step) == ("Clearing around would have saved 6 clicks and 1.8 s.", 2)
    assert set(shown) == {(1, 1), *cells[:7]}


def test_the_route_is_found_in_slices_and_plays_as_a_replay():
    game = by_hints(HARD, 1)
    replies = [ask("speed.route", game, isSlice=True)["clicks"]]
    while not replies[-1]:
        replies.append(ask("speed.route", game, isSlice=True)["clicks"])
    assert len(replies) > 5
    assert sum(replies[-1].values()) == len(route(game.layout))
    shown = game_in(ask("speed.watch_route", game)["game"]["lines"])
    assert (shown.status, [move[1:] for move in shown.moves]) == ("won", list(route(game.layout)))


def test_nothing_of_a_game_under_way_tells_its_3bv():
    game = played(WALL, (0, "reveal", 0, 2))
    for op in ("speed.report", "speed.route", "speed.watch_route", "speed.seconds"):
        assert "has ended" in cause(ask(op, game))


def test_insights_have_the_usual_gap_of_each_technique_and_lead_to_a_drill():
    browser = Browser()
    for seed in range(8):
        browser.play(game := identified(by_hints(HARD, seed)))
        browser.review(game)
    insights = browser.insights()
    gaps = {it["technique"]: it for it in insights["gaps"]}
    assert [gaps[name]["ms"] for name in ("one-number", "two-numbers")] == [200, 500]
    assert (len(gaps["one-number"]["points"]), gaps["one-number"]["moves"] > 200) == (8, True)
    assert gaps[insights["slowest"]]["ms"] >= 500
    assert browser.folded() == browser.overview
    drill = answered(begin(browser, "drill", technique="two-numbers"), browser, "rr")
    assert (drill["limitMs"], drill["series"]["puzzle"]["spec"]["technique"]) == (
        60_000,
        "two-numbers",
    )
    assert begin(browser, "drill", technique="two-numbers")["series"]["bestBefore"] == 2
    assert begin(browser, "drill", technique="chain")["series"]["bestBefore"] == 0


def test_gaps_stay_few_and_do_not_depend_on_the_order_of_the_games():
    random = Random(1)
    games = [
        (random.randrange(10**12), Gap("chain", 3, random.randint(1, 900))) for _ in range(200)
    ]
    one, other = Gaps(), Gaps()
    for gaps, order in ((one, games), (other, sorted(games))):
        for game in order:
            gaps.add(*game)
    assert (one, one.moves) == (other, 600)
    assert 8 <= len(one.spans) <= 16


def test_a_race_has_the_board_and_the_pace_and_none_of_the_moves():
    won = played(WALL, (0, "reveal", 0, 2), *((3000 + x * 750, "reveal", x, 0) for x in (0, 2, 4)))
    race = begun(load(exported(won, "race-link"))["board"])
    assert (race.layout, race.layout.start, race.moves) == (won.layout, (0, 2), ())
    ghost = view(race)["ghost"]
    assert (ghost["ms"], ghost["revealed"][::30]) == (6000, [0.769, 0.846, 1])
    assert "the time to beat is 6.00 s" in english([view(race)["guidance"]])
    for at_ms, cell in enumerate([(0, 2), (0, 0), (2, 0), (4, 0)]):
        race.reveal(*cell, at_ms=1500 * at_ms)
    assert english([view(race)["result"]["race"]]) == "You won the race by 1.50 s."
    assert ask("speed.report", race)["ghostCurve"][::30] == [0.25, 0.5, 1]
    again = begun(ask("play.retry", race))
    assert view(again)["ghost"] == ghost
    for cell in [(0, 2), (0, 0), (2, 0), (4, 0)]:
        again.reveal(*cell)
    assert "it was no race" in english([view(again)["result"]["race"]])
    assert "race-link" not in view(again)["forms"]
    assert "race-link" not in view(played(WALL, (0, "reveal", 1, 0)))["forms"]


def test_the_personal_best_of_a_fresh_game_is_found_with_its_pace():
    browser = Browser()
    for slowness in (2, 1, 3):
        game = Game(EASY)
        game.reveal(4, 4)
        for cell in cells_of(game.layout.rows, "."):
            game.reveal(*cell, at_ms=1000 * slowness)
        browser.play(game)
    record = browser.records[browser.overview["bestOf"][view(Game(EASY))["category"]]]
    assert ask("speed.pace", record=record)["ms"] == 1000
    assert view(Game(EASY, seed=1))["category"] is None


def test_an_exported_evf_is_the_same_game_here_and_in_ms_toollib(tmp_path):
    games = [by_hints(HARD, seed, careless=0.1 * (seed % 2)) for seed in range(8)]
    assert {game.status for game in games} == {"won", "lost"}
    paths = [tmp_path / f"{number}.evf" for number in range(len(games))]
    for game, path in zip(games, paths, strict=True):
        path.write_bytes(game.to_bytes("evf"))
        assert Game.from_bytes(path.read_bytes()).moves == game.moves
    child = [sys.executable, ROOT / "tests/engine/toollib_child.py", *paths]
    found = json.loads(subprocess.run(child, capture_output=True, check=True).stdout)
    for game, theirs in zip(games, found, strict=True):
        report = ask("speed.report", game)
        assert (theirs["mines"], theirs["ms"]) == (list(game.layout.rows), game.elapsed_ms)
        assert (theirs["won"], theirs["official"]) == (game.status == "won", False)
        assert theirs["clicks"] == list(report["clicks"].values())[:3]
        assert theirs["solved"] == report["figures"]["solved"] or game.status == "lost"


def test_to_bytes_refuses_what_its_format_cannot_hold():
    game = played(WALL, (0, "reveal", 0, 2), (1, "flag", 1, 0))
    assert Game.from_bytes(game.to_bytes("record")).moves == game.moves
    with pytest.raises(MoveError, match="has ended"):
        game.to_bytes("evf")
    with pytest.raises(FormatError, match='"record" or "evf"'):
        game.to_bytes("avf")
    game.undo()
    game.reveal(1, 0)
    with pytest.raises(MoveError, match="undo"):
        game.to_bytes("evf")


def test_a_game_that_would_end_otherwise_in_another_program_is_not_exported():
    flag, opening, lift = (0, "flag", 3, 1), (0, "reveal", 4, 2), (2, "flag", 3, 1)
    wins_late = played("*.... ..... .....", flag, opening, lift, (3, "reveal", 3, 1))
    with pytest.raises(MoveError, match="flag"):
        wins_late.to_bytes("evf")
    loses_anyway = played(".*... ..... .....", flag, opening, (2, "reveal", 1, 0))
    assert Game.from_bytes(loses_anyway.to_bytes("evf")).moves == loses_anyway.moves


@pytest.mark.parametrize("form", ["avf", "evf3", "evf4", "rmv1", "rmv2", "mvf", "rawvf"])
def test_a_tournament_file_brings_its_cursor(form):
    game = by_hints(EASY, 3)
    cursor = load(replay_of(game, form))["visit"]["cursor"]
    visited = {(x // 16, y // 16) for x, y in zip(cursor[1::3], cursor[2::3], strict=True)}
    assert visited >= {move.cell for move in game.moves}
    assert cursor[::3] == sorted(cursor[::3])


def archived(data):
    read = ask("archive.read", data=as_file(data), modifiedMs=5)
    game, reviewed = game_in(read["game"]["lines"]), {"next": None, "entries": []}
    while not reviewed["entries"]:
        reviewed = ask("archive.review", game, search=reviewed["next"])
    return read["player"], reviewed["entries"]


def test_an_archive_has_each_game_once_with_its_history_insights_and_practice():
    won, lost = by_hints(EASY, 3), played(WALL, (0, "reveal", 0, 2), (900, "reveal", 1, 0))
    ledger = Browser()
    for game, form in [(won, "avf"), (won, "rawvf"), (lost, "evf3"), (won, "avf")]:
        player, entries = archived(replay_of(game, form, b"Ada"))
        ledger.merge(entries)
    assert (player, ledger.played(), ledger.overview["best"]) == ("Ada", 2, 0)
    assert sorted(ledger.statistics()) == ["beginner/plain", "custom/plain"]
    assert ledger.insights()["gaps"][0]["ms"] == 200
    practice = begin(ledger, "practice", player="Ada")
    assert english(practice["words"]).startswith("This one is from a game by Ada.")
    replay = ask("history.replay", record=ledger.records[ledger.history()[0]["id"]])
    assert (replay["own"], replay["feedsPractice"]) == (False, False)
    assert "no replay from another" in cause(
        ask("archive.read", data=as_file(won.dumps()), modifiedMs=5)
    )


def test_the_command_sums_up_a_folder(tmp_path, capsys):
    (tmp_path / "deeper").mkdir()
    games = [by_hints(EASY, seed) for seed in (3, 4, 3)]
    for name, game in zip(["a.avf", "deeper/b.avf", "deeper/a again.avf"], games, strict=True):
        (tmp_path / name).write_bytes(replay_of(game, "avf", b"Ada"))
    (tmp_path / "bad.avf").write_bytes(replay_of(games[0], "avf")[:90])
    assert main(["review", str(tmp_path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["files"], found["games"], found["repeats"]) == (4, 2, 1)
    assert [it["file"][-7:] for it in found["skipped"]] == ["bad.avf"]
    (ada,) = found["players"]
    assert (ada["player"], ada["levels"][0]["played"], ada["gaps"][0]["ms"]) == ("Ada", 2, 200)
    main(["review", str(tmp_path)])
    printed = capsys.readouterr()
    assert ("bad.avf" in printed.err, "200 ms" in printed.out) == (True, True)
    (tmp_path / "empty").mkdir()
    assert main(["review", str(tmp_path / "empty")]) == 1
    assert "no replay of a finished game" in capsys.readouterr().err
