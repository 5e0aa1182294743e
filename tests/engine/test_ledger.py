"""One row for each game: every figure agrees, and no merge loses a result."""

import json
from dataclasses import replace

import pytest

from engine.pictures import game_on, lose, started, win
from minesweeper import BEGINNER, EASY, EXPERT, Game, Settings
from minesweeper.ledger.summary import LATEST_GAMES, Summary
from support.asking import after, as_file, ask, begun, cause, game_in, load, view
from support.games import FIXTURES
from support.ledger import Browser, answered, identified

YEAR = 365 * 86_400_000


def won(seconds=1):
    return win(started(EASY), at_ms=1000 * seconds)


def lost():
    return lose(started(EASY))


def having(*games):
    browser = Browser()
    for game in games:
        browser.play(game)
    return browser


def wall(*moves):
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2, at_ms=5000)
    for x, at_ms in moves:
        game.reveal(x, 0, at_ms)
    return identified(game)


def reviewed(*games):
    browser = Browser()
    for game in map(identified, games):
        browser.play(game)
        browser.review(game)
    return browser


def streaks(browser):
    return tuple(browser.statistics()["easy/plain"]["streak"].values())


def test_totals_streaks_and_times():
    browser = having(won(9), won(4), won(7), lost(), won(5))
    row = browser.statistics()["easy/plain"]
    assert (row["played"], row["won"], streaks(browser)) == (5, 4, (1, 3))
    assert row["bestMs"] == [4000, 5000, 7000, 9000]
    assert [point["value"] for point in row["recent"]] == [9000, 4000, 7000, 5000]


def test_kinds_of_game_are_kept_apart():
    helped = after("play.hint", started(EASY))
    daily = begun(ask("play.daily", date="2021-01-01"))
    no_guess = started(replace(EASY, no_guess=True))
    games = [started(EASY), no_guess, helped, started(EASY, 7), started(BEGINNER), game_on("*.")]
    assert list(having(*(identified(win(game)) for game in [*games, daily])).statistics()) == [
        "easy/plain",
        "easy/no-guess",
        "easy/helped",
        "easy/known",
        "beginner/plain",
        "custom/known",
        "daily/known",
    ]


def test_only_the_best_time_so_far_on_a_level_is_a_personal_best():
    browser, times = Browser(), [(EASY, 9000), (EASY, 9500), (EASY, 8000), (Settings(9, 9, 11), 10)]
    honours = [browser.play(win(started(settings), ms)) for settings, ms in times]
    assert [(it["medal"] and it["medal"]["id"], it["personalBestMs"]) for it in honours] == [
        ("medal.first-win", 9000),
        (None, 9000),
        ("medal.best-score", 8000),
        (None, None),
    ]
    assert [game["ms"] for game in browser.history("best")] == [8000, 9000]
    browser.play(win(started(EASY), 7900))
    assert browser.play(win(started(EASY), 7800))["medal"]["id"] == "medal.personal-best"


def test_a_game_lost_three_times_and_then_won_is_one_game_everywhere():
    browser, game = Browser(), wall()
    for _ in range(3):
        game.reveal(1, 0, 7000)
        browser.play(game)
        browser.review(game)
        game.undo()
    browser.play(win(game, 9000))
    [listed] = browser.review(game).history()
    assert (listed["won"], listed["wonAfterUndo"], listed["ms"]) == (False, True, 2000)
    assert [loss["games"] for loss in browser.insights()["losses"]] == [1, 0, 0]
    assert [(it["played"], it["won"]) for it in browser.statistics().values()] == [(1, 0)]
    replay = ask("history.replay", record=browser.records[listed["id"]])
    assert game_in(replay["game"]["lines"]).dumps() == game.dumps()


def test_an_ending_after_an_undo_does_not_bring_back_a_game_that_a_reset_erased():
    game = wall((1, 7000))
    game.undo()
    assert having(win(game)).rows == Browser().review(wall((1, 7000))).rows == {}


def test_a_copied_profile_loses_no_game():
    one = having(won())
    other = one.copy()
    for browser, games in [(one, 10), (other, 7)]:
        for _ in range(games):
            browser.play(lost())
    assert one.restore(other.backup()).played() == len(one.history()) == 18


def test_importing_counts_no_game_twice_and_keeps_the_higher_best_score():
    home, phone = having(won(100), won(90)), having(won(1))
    before = home.statistics()
    assert home.restore(home.backup()).statistics() == before
    home.restore(phone.backup()).restore(phone.restore(home.backup()).backup())
    assert (home.played(), home.overview["best"], home.rows) == (3, 499, phone.rows)


def test_an_old_backup_does_not_undo_a_deletion_and_the_statistics_stay():
    browser = having(won(), lost())
    old = browser.backup()
    browser.delete(name := browser.history()[0]["id"]).restore(old)
    assert ([game["won"] for game in browser.history()], browser.played()) == ([True], 2)
    assert name not in browser.records


def interleaved(endings):
    """Capitals are played in one browser and small letters in another, a minute apart."""
    one, other = Browser(), Browser()
    for minute, ending in enumerate(endings):
        at = 1_900_000_000_000 + 60_000 * minute + YEAR * (ending == "!")
        (other if ending.islower() else one).play(lost() if ending in "Ll!" else won(), at)
    return one.restore(other.backup())


@pytest.mark.parametrize(
    ("endings", "expected"),
    [("WwWlWw", (2, 3)), ("WWlwLww", (2, 2)), ("W!WW", (2, 2)), ("Ww!WlWwW", (3, 3))],
)
def test_a_streak_is_that_of_the_games_in_order_even_after_a_clock_ran_ahead(endings, expected):
    browser = interleaved(endings)
    assert streaks(browser) == expected
    assert [game["won"] for game in reversed(browser.history())] == [it in "Ww" for it in endings]


@pytest.mark.parametrize("earlier_games", [2, LATEST_GAMES + 5])
def test_a_game_played_with_the_clock_set_back_is_still_the_latest(earlier_games):
    browser = having(*(won() for _ in range(earlier_games)))
    browser.play(lost(), at=1000)
    browser.play(won())
    assert [game["won"] for game in browser.history()[:3]] == [True, False, True]
    assert streaks(browser) == streaks(Browser().restore(browser.backup())) == (1, earlier_games)


def test_one_game_with_the_clock_set_back_moves_no_earlier_game():
    earlier, browser = Browser(), having(won(), won(), won())
    earlier.play(lost(), at=browser.now - YEAR)
    browser.play(won(), at=browser.now - 25 * YEAR)
    assert streaks(browser.restore(earlier.backup())) == (4, 4)


def test_a_game_that_ended_in_two_ways_keeps_the_record_of_the_ending_that_stands():
    here = wall()
    there = Game.loads(here.dumps())
    there.reveal(1, 0, 8000)
    browser = having(there)
    before = browser.backup()
    browser.play(win(here, 9000))
    assert browser.backup() == before


def test_the_summary_does_not_grow_with_the_games():
    browser = having(won())
    [row] = [json.loads(row["text"]) for row in browser.rows.values() if row["list"]]
    sizes, summary = [], None
    for first in (0, 2000):
        rows = [
            json.dumps(row | {"id": f"g{at:04}", "order": at}) for at in range(first, first + 2000)
        ]
        sizes.append(len(summary := ask("ledger.fold", summary=summary, rows=rows)["summary"]))
    assert Summary.loads(summary).totals["easy/plain"].played == 4000
    assert sizes[1] < 1.05 * sizes[0] < 5000


def test_a_damaged_summary_is_refused_and_a_damaged_row_holds_up_no_other():
    browser = having(won())
    spoilt = browser.overview["summary"].replace('"played":1', '"played":9')
    assert ask("history.find", summary=spoilt, shown="all")["error"]["kind"] == "StaleSummaryError"
    rows = ["{", *(row["text"] for row in browser.rows.values())]
    assert ask("ledger.fold", rows=rows)["games"] == 1


def test_a_result_that_waits_is_not_counted_again_if_the_database_has_it_after_all():
    browser, game = Browser(), identified(won())
    batch = browser.ask("results.file", game, best=0, nowMs=1)["batch"]
    browser.add(batch)
    assert browser.ask("ledger.append", known=None, batches=[batch])["overview"]["games"] == 1


def test_play_from_here_has_the_figures_of_the_part_that_was_played_and_no_best_time():
    whole = win(started(EXPERT, seed=1), 90_000)
    part = win(begun(ask("play.onward", whole, step=len(whole.moves) - 1)), 500)
    shown = ask("speed.report", part)["figures"]
    figures = [shown[name] for name in ("bbbv", "solved", "efficiency", "perSecond")]
    assert (view(part)["name"], figures) == ("continued", [1, 1, 1.0, 2.0])
    browser = having(part)
    assert browser.statistics()["continued/helped"]["bestMs"] == []
    assert browser.insights()["wins"] == 0


def test_a_kept_game_replays_as_it_was_played():
    game = identified(win(started(EXPERT, seed=1), at_ms=99_000))
    [record] = having(game).records.values()
    assert game_in(ask("history.replay", record=record)["game"]["lines"]).dumps() == game.dumps()
    assert "no longer kept" in cause(ask("history.replay", record=None))


def test_a_loss_is_put_down_to_a_mistake_a_needless_guess_or_luck():
    needless, unlucky = Game(EASY, seed=7), game_on("*...")
    needless.reveal(4, 4)
    needless.reveal(7, 0)
    unlucky.reveal(0, 0)
    browser = reviewed(wall((1, 5000)), wall((1, 5000)), needless, unlucky)
    assert [game["loss"] for game in browser.history()] == ["luck", "needless", *["mistake"] * 2]
    insights = browser.insights()
    assert [loss["games"] for loss in insights["losses"]] == [2, 1, 1]
    assert [tuple(it.values()) for it in insights["weaknesses"]] == [
        ("pattern", 2, 0),
        ("one-number", 1, 0),
    ]
    assert (insights["trends"], browser.overview["unreviewed"]) == ([], [])


def test_a_pause_costs_the_technique_that_was_needed():
    insights = reviewed(wall((2, 17_300), (0, 17_400), (4, 900_000))).insights()
    assert [(it["technique"], it["seconds"]) for it in insights["weaknesses"]] == [
        ("one-number", 60),
        ("pattern", 12),
    ]


def test_insights_follow_the_level_won_most_and_leave_out_help():
    [row] = [json.loads(row["text"]) for row in having(won()).rows.values() if row["list"]]
    wins = [{"ms": 30_000 - 100 * at, "solved": 20, "clicks": 40} for at in range(200)]
    others = [{"ms": 1, "style": "helped"}, {"ms": 1, "level": "hard"}]
    rows = [json.dumps(row | {"id": str(at)} | it) for at, it in enumerate(wins + others)]
    summary = ask("ledger.fold", rows=rows)["summary"]
    insights = ask("history.insights", summary=summary)["insights"]
    seconds, speed, efficiency = insights["trends"]
    assert (insights["level"], insights["wins"], len(seconds["points"])) == ("easy", 200, 25)
    assert [seconds["points"][at]["value"] for at in (0, -1)] == [29.6, 10.4]
    assert (seconds["first"], seconds["last"]) == pytest.approx((29.55, 10.55))
    assert (speed["last"], efficiency["last"]) == pytest.approx((20 / 10.55, 0.5), abs=0.001)


def with_row(**changes):
    backup = json.loads(having(lost()).backup())
    backup["rows"][0]["row"] |= changes
    return json.dumps(backup)


def with_journals(journals, version=1):
    fields = {"format": "minesweeper-backup", "version": version, "best": 0, "journals": journals}
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "cut short"),
        ('{"best": 5}', "not a Minesweeper backup"),
        (with_journals({}, version=4), "newer version"),
        (with_journals({"a": {"easy/plain": {"played": 1, "won": 2}}}), "'won'"),
        (with_journals({"a": {"<b>/plain": {}}}), "'<b>/plain'"),
        (with_row(level="<b>"), "'level'"),
        (with_row(day="soon"), "'day'"),
        (with_row(order=-1), "'order'"),
        (with_row(kind="poem"), "'kind'"),
        (with_row(version=2), "newer"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_bad_backup_is_refused_with_the_cause(text, message):
    assert message in cause(ask("backup.read", part=text))


BACKUP = (FIXTURES / "v1" / "backup.json").read_text()


@pytest.mark.parametrize(
    ("head", "size", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", 10, "a picture, not a backup"),
        (b"PK\3\4\0\0", 6, "Unpack it"),
        (b"\4\3\0\1\2\2", 6, "a board or a replay, not a backup"),
        (b"Dear diary", 10, "not a Minesweeper backup"),
        (b"", 0, "empty"),
        (BACKUP, 250_000_001, "at most 250 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_file_that_is_no_backup_is_told_for_what_it_is(head, size, message):
    assert message in cause(ask("backup.check", head=as_file(head), size=size))


@pytest.mark.parametrize(
    ("encoding", "label"),
    [
        ("utf-8-sig", "utf-8"),
        ("utf-16", "utf-16le"),
        ("utf-16-le", "utf-16le"),
        ("utf-16-be", "utf-16be"),
    ],
)
def test_a_backup_in_a_code_fence_is_one_in_any_encoding(encoding, label):
    head = as_file(f"Here:\n```json\n{BACKUP}```".encode(encoding))
    assert answered("backup.check", head=head, size=1)["label"] == label


def test_what_is_too_large_to_open_is_told_its_own_limit():
    padding = " " * 2_600_000
    assert "2,600,000 characters" in cause(load(won().dumps() + padding))
    assert "This is a backup" in cause(load(BACKUP + padding))
