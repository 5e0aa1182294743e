"""Steps a second of the Gymnasium environment, beside Gymnasium's own FrozenLake."""

import time

import gymnasium

from minesweeper import BEGINNER, EXPERT

STEPS = 30_000


def steps_per_second(name, **options):
    """Random moves, so that resets and dealing count too."""
    env = gymnasium.make(name, **options)
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    began = time.perf_counter()
    for _ in range(STEPS):
        *_, is_over, is_stuck, info = env.step(env.action_space.sample(info.get("action_mask")))
        if is_over or is_stuck:
            _, info = env.reset()
    return STEPS / (time.perf_counter() - began)


def main():
    peer = steps_per_second("FrozenLake-v1")
    print(f"FrozenLake: {peer:.0f} steps a second")
    for name, settings in {"Beginner": BEGINNER, "Expert": EXPERT}.items():
        ours = steps_per_second("minesweeper.gym:Minesweeper-v0", settings=settings)
        print(f"{name}: {ours:.0f}, or {ours / peer:.2f} of that")


if __name__ == "__main__":
    main()
