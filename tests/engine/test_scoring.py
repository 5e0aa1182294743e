"""The clock, the score, and which wins may set the best."""

from dataclasses import replace

import pytest

from engine.pictures import game_on, lose, started, win
from minesweeper import BEGINNER, EASY, EXPERT, HARD, MEDIUM, Game, Settings
from support.asking import after, ask, begun, english, view
from support.ledger import identified


def best_after(game, stored=0):
    # With no figures at hand, the best score is the only medal.
    filed = ask("results.file", identified(game), summary="", best=stored, nowMs=1)
    return filed["best"], filed["honours"]["medal"] is not None


@pytest.mark.parametrize(("level", "top"), [(EASY, 500), (MEDIUM, 1200), (HARD, 2400)])
def test_a_fresh_win_on_a_ranked_level_sets_the_best(level, top):
    for settings in (level, replace(level, no_guess=True)):
        assert best_after(win(started(settings), at_ms=12_999)) == (top - 12, True)


def test_the_clock_starts_at_the_first_reveal():
    game = Game(EASY, seed=7)
    game.flag(0, 1, at_ms=1_000)
    game.reveal(4, 4, at_ms=60_000)
    assert (win(game, at_ms=63_500).seconds, game.score) == (3, 497)


def test_a_clock_that_runs_backwards_gains_nothing():
    game = Game(EASY, seed=7)
    game.reveal(4, 4, at_ms=5_000)
    assert win(game, at_ms=0).score == 500


def test_a_slow_win_still_scores_one():
    assert win(started(EASY), at_ms=10**7).score == 1


def test_a_lower_score_or_a_loss_leaves_the_best():
    for game in (win(started(EASY)), lose(started(HARD)), win(started(MEDIUM))):
        assert best_after(game, 1200) == (1200, False)


def undone():
    game = lose(started(EASY))
    game.undo()
    return Game.loads(game.dumps())


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: started(BEGINNER), "only Easy, Medium and Hard"),
        (lambda: started(EXPERT), "only Easy, Medium and Hard"),
        (lambda: started(Settings(9, 9, 10)), "only Easy, Medium and Hard"),
        (lambda: started(replace(EASY, mines=30)), "only Easy, Medium and Hard"),
        (lambda: started(EASY, seed=7), "seed"),
        (lambda: game_on("*..."), "imported"),
        (lambda: begun(ask("play.daily", date="2031-01-01")), "daily"),
        (lambda: begun(ask("play.retry", started(EASY))), "played before"),
        (lambda: after("play.hint", started(EASY)), "a hint"),
        (lambda: after("play.odds", started(EASY)), "the odds"),
        (undone, "an undo"),
    ],
)
def test_other_wins_score_and_say_why_they_are_no_record(make, why):
    game = win(make())
    result = view(game)["result"]
    assert result["score"] == 50 * game.layout.mines
    assert why in english([result["unranked"]])
    assert best_after(game)[0] == 0


def test_the_figures_of_a_result_count_wasted_clicks():
    game = game_on("*.... ..... ....* ...*.")
    game.reveal(2, 0, at_ms=1000)
    game.reveal(2, 0)
    game.flag(0, 0)
    game.reveal(4, 2, at_ms=3000)
    result = ask("speed.report", game)["figures"]
    figures = [result[name] for name in ("ms", "bbbv", "solved", "perSecond", "efficiency")]
    assert figures == [2000, 2, 1, 0.5, 0.25]
