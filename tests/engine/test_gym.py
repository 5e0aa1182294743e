"""The Gymnasium environment."""

import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from minesweeper import BEGINNER, EXPERT, Game, MoveError
from minesweeper.bots.playing import hints
from support.toolbox import ROOT

NAME = "minesweeper.gym:Minesweeper-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_it_passes_gymnasiums_own_check_without_a_warning(render_mode):
    check_env(gymnasium.make(NAME, settings=EXPERT, render_mode=render_mode).unwrapped)


@pytest.mark.parametrize(("seed", "last_reward"), [(1, 1), (44, -1)])
def test_a_seed_deals_the_game_of_that_seed_and_only_its_end_is_rewarded(seed, last_reward):
    env, game = gymnasium.make(NAME, settings=BEGINNER, render_mode="ansi"), Game(BEGINNER, seed)
    env.reset(seed=seed)
    (x, y), rewards = (3, 3), []
    while True:
        board, reward, is_over, is_stuck, info = env.step(y * 9 + x)
        game.reveal(x, y)
        rewards.append(reward)
        covered = {(x, y) for y, x in np.argwhere(board == -1)}
        assert covered == {(at % 9, at // 9) for at in np.flatnonzero(info["action_mask"])}
        assert (covered, env.render(), is_stuck) == (game.position.covered, str(game), False)
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        if is_over:
            break
        assert board[y, x] == int(game.position[x, y])
        x, y = hints(game.position)[0]
    assert rewards == [0] * (len(rewards) - 1) + [last_reward]


def test_an_agent_that_repeats_itself_is_cut_off_and_a_cell_off_the_board_is_refused():
    env = gymnasium.make(NAME)
    env.reset(seed=1)
    assert [env.step(30)[3] for _ in range(81)] == [False] * 80 + [True]
    with pytest.raises(MoveError, match="from 0 to 80"):
        env.step(81)


def test_the_picture_tells_every_symbol_apart():
    env = gymnasium.make(NAME, settings=EXPERT, render_mode="rgb_array")
    env.reset(seed=3)
    game = env.unwrapped.game
    for x, y in [(3, 3), *(divmod(at, 16) for at in range(480))]:
        if x < 20 and (not game.layout or game.layout.rows[y][x] == "."):
            env.step(y * 30 + x)
    env.step("".join(game.layout.rows).index("*"))
    tiles = env.render().reshape(16, 16, 30, 16, 3).swapaxes(1, 2).reshape(480, -1)
    pairs = set(zip(str(game).replace("\n", ""), map(bytes, tiles), strict=True))
    assert len(pairs) == len({symbol for symbol, _ in pairs}) == len({it for _, it in pairs}) > 7


def test_the_package_imports_neither_gymnasium_nor_numpy_unasked():
    code = "import minesweeper, sys; assert not {'gymnasium', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
