"""The game as a Gymnasium environment. Importing this registers `Minesweeper-v0`."""

from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .core.settings import BEGINNER, Settings
from .errors import MoveError, SettingsError
from .formats.pictures import NUMBER_COLOURS
from .game import Game

Observation = NDArray[np.int8]
Info = dict[str, Any]

_COVERED = -1
_REWARDS = {"won": 1.0, "lost": -1.0}

# Three pixels by five, row by row, for the numbers from 1 and then a mine.
_SHAPES = "26227 71747 71717 55711 74717 74757 71111 75757 52725".split()  # noqa: SIM905
_PIXEL = 2


def _tile(ground: str, shape: str = "00000", ink: str = "#000000") -> NDArray[np.uint8]:
    tile = np.full((8, 8, 3), 255, np.uint8)
    tile[:7, :7] = list(bytes.fromhex(ground[1:]))
    is_inked = np.array([[int(row) >> shift & 1 for shift in (2, 1, 0)] for row in shape], bool)
    tile[1:6, 2:5][is_inked] = list(bytes.fromhex(ink[1:]))
    return tile.repeat(_PIXEL, 0).repeat(_PIXEL, 1)


_TILES = {
    **{str(n): _tile("#eef1f6", _SHAPES[n - 1], NUMBER_COLOURS[n]) for n in range(1, 9)},
    **dict.fromkeys("#F", _tile("#b9c6dc")),
    "0": _tile("#eef1f6"),
    "*": _tile("#b9c6dc", _SHAPES[-1]),
    "!": _tile("#c62828", _SHAPES[-1], "#ffffff"),
}


class MinesweeperEnv(gymnasium.Env[Observation, np.int64]):
    """Action `y * width + x` reveals that cell. A covered cell is observed as -1."""

    metadata: ClassVar[Info] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # type: ignore[misc]

    def __init__(self, settings: Settings = BEGINNER, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise SettingsError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}.')
        self.game = Game(settings)
        self.render_mode = render_mode
        self._settings, self._shape = settings, (settings.height, settings.width)
        self._cells = settings.width * settings.height
        self.action_space = gymnasium.spaces.Discrete(self._cells)
        self.observation_space = gymnasium.spaces.Box(_COVERED, 8, self._shape, np.int8)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        dealt = int(self.np_random.integers(2**63)) if seed is None else seed
        self.game = Game(self._settings, dealt)
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        if not self.action_space.contains(action):
            raise MoveError(f"An action is from 0 to {self._cells - 1}, not {action!r}.")
        was_over = self.game.status in _REWARDS
        y, x = divmod(int(action), self._settings.width)
        self.game.reveal(x, y)
        observation, info = self._observe()
        is_over = self.game.status in _REWARDS
        reward = _REWARDS[self.game.status] if is_over and not was_over else 0.0
        # Only an agent that keeps choosing revealed cells can take so many steps.
        is_stuck = not is_over and len(self.game.moves) >= self._cells
        return observation, reward, is_over, is_stuck, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask by the name under which Stable-Baselines3 asks for it."""
        return np.array(self._observe()[1]["action_mask"], bool)

    def render(self) -> Any:
        if self.render_mode != "rgb_array":
            return str(self.game) if self.render_mode else None
        rows = str(self.game).splitlines()
        return np.vstack([np.hstack([_TILES[symbol] for symbol in row]) for row in rows])

    def _observe(self) -> tuple[Observation, Info]:
        symbols = np.frombuffer("".join(self.game.position.rows).encode(), np.int8)
        numbers = symbols - np.int8(ord("0"))
        is_covered = (numbers < 0) | (numbers > 8)
        numbers[is_covered] = _COVERED
        return numbers.reshape(self._shape), {"action_mask": is_covered.astype(np.int8)}


gymnasium.register("Minesweeper-v0", entry_point=f"{__name__}:MinesweeperEnv")
