"""Verdicts and marks, which may rest only on what the player could see."""

import pytest

from benchmarks.positions import play
from engine.oracles import TANGLE
from engine.pictures import game_on, lose, started, win
from minesweeper import EASY, EXPERT, Game, Settings, analyse
from minesweeper.coach.report import review_of
from minesweeper.coach.review import Judge
from minesweeper.coach.verdict import verdict_on_loss
from minesweeper.rules.game_state import GameState
from support.asking import ask, begun, cause, english, game_in, load, move_of
from support.games import cells_left
from support.replays import replay_of


def review(game):
    marks, progress, slices = [], None, 0
    while True:
        reply = ask("replay.review", game, progress=progress)
        marks, progress, slices = marks + reply["marks"], reply["next"], slices + 1
        if not progress:
            return marks, english(reply["luck"]), slices


def verdict(game):
    remark = ask("play.resume", game)["verdict"]
    return {"text": english(remark["words"]), "cell": remark["focus"]}


def wall():
    """#####   The 1-2-1 settles the whole top row.
    11211
    00000"""
    game = game_on(".*.*. ..... .....", start=(0, 2))
    game.reveal(0, 2)
    return game


def test_a_win_whose_only_guess_was_a_flag_does_not_say_that_there_was_none():
    game = started(Settings(9, 9, 10, no_guess=True), 1)
    analysis = analyse(game.position)
    game.flag(*next(it for it in cells_left(game, "*") if analysis.probability(*it) < 1))
    while game.status == "playing":
        game.reveal(*min(analyse(game.position).safe))
    marks, luck, _ = review(game)
    assert (marks[1], luck[:24]) == ("needless", "Only flags were guessed.")


def test_a_run_of_flags_is_judged_with_one_analysis(monkeypatch):
    game = started(EXPERT, 3)
    for x in range(5, 30):
        game.flag(x, 15)
    surveys = []
    survey_of = GameState.survey_of
    monkeypatch.setattr(GameState, "survey_of", lambda *it: surveys.append(1) or survey_of(*it))
    judge = Judge(GameState.loads(game.dumps()))
    assert all(judge.judge(step).is_guess for step in range(1, 26))
    assert len(surveys) == 1


def test_revealing_a_certain_mine_is_a_mistake():
    game = wall()
    game.reveal(1, 0)
    assert verdict(game)["text"].startswith("That cell had to be a mine. ")
    assert verdict(game)["cell"] == [1, 0]
    assert review(game)[0] == ["proven", "mistake"]


def test_a_needless_guess_is_shown_the_simplest_proof_and_of_those_the_nearest():
    game = Game(EASY, seed=7)
    game.reveal(4, 4)
    game.reveal(7, 0)
    game.undo()
    assert analyse(game.position).safe >= {(6, 0), (5, 1)}
    game.reveal(7, 0)
    assert verdict(game)["cell"] == [5, 1]
    assert verdict(game)["text"].endswith("One number at a time shows it.")


def test_show_me_has_the_steps_of_the_proof_that_was_missed():
    game = wall()
    game.reveal(1, 0)
    opened = ask("replay.start", game, atTheLoss=True)
    assert opened["frame"]["rows"] == ["#####", "11211", "00000"]
    assert opened["explanation"] == ask("replay.explain", game, step=1)
    assert move_of(opened["explanation"]) == ([1, 0], "secondary")
    assert english(opened["explanation"]["steps"][-1]["words"]).endswith(
        "That is the 1-2-1 pattern."
    )
    shown = [ask("replay.frame", game, step=step)["toExplain"] for step in range(3)]
    assert shown == [None, 1, 1]


def test_a_loss_to_a_true_fifty_fifty_is_named_so():
    game = game_on("*. .. ..", start=(0, 2))
    game.reveal(0, 2)
    game.reveal(0, 0)
    assert verdict(game)["text"].startswith("That was a true 50/50")
    assert "true 50/50" in english(ask("replay.explain", game, step=1)["steps"][0]["words"])


def test_play_from_here_goes_on_from_that_board_as_a_helped_game():
    game = wall()
    game.flag(3, 0)
    game.reveal(1, 0)
    onward = begun(ask("play.onward", game, step=2))
    assert (onward.status, onward.position.rows[0]) == ("playing", "###F#")
    assert win(onward).helped
    for step in (0, 3, 4):
        assert "not under way" in cause(ask("play.onward", game, step=step))
    assert "only when it has ended" in cause(ask("play.onward", wall(), step=1))


def test_a_verdict_knows_which_technique_was_missed():
    game = wall()
    game.reveal(1, 0)
    assert verdict_on_loss(GameState.loads(game.dumps())).technique == "pattern"


def test_a_chord_on_a_wrong_flag_is_judged_by_what_it_reveals():
    game = wall()
    game.flag(0, 0)
    game.chord(0, 1)
    assert verdict(game)["text"].startswith("That cell had to be a mine. ")
    assert review(game)[0] == ["proven", "mistake", "mistake"]


def test_a_guess_beside_a_safe_cell_is_needless():
    game = Game(EASY, seed=7)
    game.reveal(4, 4)
    game.reveal(7, 0)
    assert verdict(game)["text"].startswith("A guess, while another cell was provably safe. ")
    assert verdict(game)["cell"] == [5, 1]
    assert review(game)[:2] == (
        ["proven", "needless"],
        "One needless guess; the chance to survive it was 18%.",
    )


@pytest.mark.parametrize(
    ("cell", "ending"),
    [
        ((1, 1), "the risk was 33%, and the safest was 25%."),
        ((3, 0), "the risk was 25%, as low as any."),
    ],
)
def test_a_forced_guess_is_compared_with_the_safest(cell, ending):
    game = game_on("...* .*..", start=(0, 0))
    game.reveal(0, 0)
    game.reveal(*cell)
    assert verdict(game)["text"] == f"Nothing was certain: {ending}"


def test_the_risk_of_a_chord_is_that_of_all_its_cells():
    game = game_on("...* .*..", start=(0, 0))
    game.reveal(0, 0)
    game.flag(1, 0)
    game.chord(0, 0)
    assert "the risk was 67%" in verdict(game)["text"]


def test_the_verdict_does_not_depend_on_the_hidden_mines():
    verdicts = []
    for rows in ("...* .*..", ".... .**."):
        game = game_on(rows, start=(0, 0))
        game.reveal(0, 0)
        game.reveal(1, 1)
        verdicts.append(verdict(game))
    assert verdicts[0] == verdicts[1]


def test_ignoring_the_marked_start_is_needless_and_having_none_is_forced():
    marked, unmarked = game_on("*...", start=(3, 0)), game_on("*...")
    for game in (marked, unmarked):
        game.reveal(0, 0)
    assert verdict(marked)["cell"] == [3, 0]
    assert [review(marked)[0], review(unmarked)[0]] == [["needless"], ["forced"]]


def test_luck_multiplies_and_idle_moves_have_no_mark():
    game = game_on("*...")
    game.reveal(1, 0)
    game.reveal(1, 0)
    game.reveal(0, 0)
    game.undo()
    game.reveal(3, 0)
    marks, luck, _ = review(game)
    assert marks == ["forced", "none", "needless", "none", "proven"]
    assert luck == "2 guesses (1 needless); the chance to survive them all was 38%."


def test_what_an_undone_reveal_proved_is_forgotten():
    game = game_on("...* .*..", start=(0, 0))
    for move in [(0, 0), (1, 0), (2, 0), None, None, (2, 0), (1, 1)]:
        game.reveal(*move) if move else game.undo()
    loaded = GameState.loads(game.dumps())
    afresh = [Judge(loaded).judge(step).mark for step in range(len(loaded.moves))]
    assert review(game)[0] == afresh
    assert afresh[5] == "forced"


def test_a_long_game_comes_in_slices_that_agree_with_judging_each_move_afresh(monkeypatch):
    monkeypatch.setattr("minesweeper.coach.review.SLICE_STEPS", 500)
    game = Game(EXPERT, seed=3)
    list(play(game))
    marks, _, slices = review(game)
    loaded = GameState.loads(game.dumps())
    assert marks == [Judge(loaded).judge(step).mark for step in range(len(loaded.moves))]
    assert slices > 1
    assert not {"mistake", "needless"} & set(marks)


def test_a_position_too_complex_is_called_so():
    rows = [
        "".join("*" if x % 2 == 0 and y % 2 == 1 else "." for x in range(len(row)))
        for y, row in enumerate(TANGLE)
    ]
    game = game_on(" ".join(rows))
    for y, row in enumerate(TANGLE):
        for x in range(1, len(row), 2) if y % 2 else ():
            game.reveal(x, y)
    game.reveal(0, 1)
    assert game.position.rows == tuple(TANGLE)
    assert verdict(game)["text"] == "That position was too complex to judge exactly."


def test_a_frame_has_the_odds_of_its_moment():
    game = wall()
    game.reveal(1, 0)
    frame = ask("replay.frame", game, step=1)
    assert frame["rows"] == ["#####", "11211", "00000"]
    assert frame["odds"][:6] == [0, 1, 0, 1, 0, None]
    assert ask("replay.frame", game, step=2)["rows"][0] == "#!#*#"


@pytest.mark.parametrize("op", ["replay.start", "replay.review", "replay.frame", "replay.explain"])
def test_a_game_under_way_is_not_reviewed(op):
    assert "only when it has ended" in cause(ask(op, started(EASY), step=0))


def paused_twice():
    game = wall()
    for x, at_ms in [(2, 12_300), (0, 12_400), (4, 900_000)]:
        game.reveal(x, 0, at_ms)
    return game


def test_a_replay_names_the_longest_pauses_and_the_way_on():
    game = paused_twice()
    assert ask("replay.start", game)["pauses"] == [3, 1]
    frame = ask("replay.frame", game, step=1)
    assert english(frame["remark"]["words"]) == (
        "Reveal. You thought for 12.3 s here. A 1-2-1 pattern gave a safe cell."
    )
    assert (frame["untilMs"], frame["toExplain"]) == (12_300, 1)


@pytest.mark.parametrize(
    ("name", "who"), [(b"Ada", "Ada"), (b"", "The player"), (None, "The player")]
)
def test_someone_elses_replay_does_not_say_you(name, who):
    file = paused_twice().dumps() if name is None else replay_of(paused_twice(), "avf", name)
    start = load(file)["visit"]
    frame = ask("replay.frame", game_in(start["game"]["lines"]), step=1, own=start["own"])
    assert f" {who} thought for 12.3 s here." in english(frame["remark"]["words"])


@pytest.mark.parametrize("form", ["evf3", "rmv2"])
@pytest.mark.parametrize(
    ("mode", "named"),
    [(0, None), (1, "had seen"), (2, "cheat"), (7, "unable to lose"), (10, "unable to lose")],
)
def test_a_mode_that_takes_the_chance_out_of_guesses_is_named_and_has_no_risks(form, mode, named):
    played = game_on("*... .... ...*")
    played.reveal(1, 0)
    played.reveal(0, 0, 500)
    start = load(replay_of(played, form, mode=mode))["visit"]
    game = game_in(start["game"]["lines"])
    frames = [ask("replay.frame", game, step=step) for step in (1, 2)]
    said = english([word for frame in frames for word in frame["remark"]["words"]])
    luck = english(ask("replay.review", game)["luck"])
    assert (named or "the chance to survive") in luck
    has_figures = ["%" in said, bool(frames[0]["odds"]), review_of(game._state).moves[1].risk > 0]
    assert [*has_figures, start["feedsPractice"]] == [named is None] * 4


def test_a_replay_gives_the_odds_far_from_any_number_once():
    frame = ask("replay.frame", lose(started(EXPERT, seed=1)), step=1)
    assert 0 < sum(chance is not None for chance in frame["odds"]) < 40
    assert "Cells far from any number: 2" in english(frame["remark"]["words"])
