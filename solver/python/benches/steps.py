"""Steps a second of the vector environment on expert, with random legal clicks, in CPU time inside `step`."""

import time

import gymnasium
import numpy as np
from numpy.typing import NDArray

import mineslab  # noqa: F401 (registers the environment)

GAMES = 1024


def random_legal(masks: NDArray[np.int8], rng: np.random.Generator) -> NDArray[np.intp]:
    actions: NDArray[np.intp] = (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
    return actions


def measure(mode: str, steps: int) -> tuple[float, float]:
    """The steps a second, and the share of them that were clicks and not new deals."""
    games = gymnasium.make_vec("mineslab/Minesweeper-v0", GAMES, mode, board="expert")
    rng, seconds, deals = np.random.default_rng(1), 0.0, 0
    _, info = games.reset(seed=1)
    for _ in range(steps):
        actions = random_legal(info["action_mask"], rng)
        began = time.process_time()
        _, _, terminated, _, info = games.step(actions)
        seconds += time.process_time() - began
        deals += int(terminated.sum())
    return GAMES * steps / seconds, 1 - deals / (GAMES * steps)


if __name__ == "__main__":
    (native, clicks), (one_by_one, _) = measure("vector_entry_point", 1000), measure("sync", 30)
    print(f"native: {native:12,.0f} steps a second, of which {clicks:.0%} are clicks and the rest deals")
    print(f"sync:   {one_by_one:12,.0f} steps a second, so native is {native / one_by_one:.0f} times as fast")
