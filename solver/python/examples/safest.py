"""From install to an evaluated policy: `pip install ./solver/python`, then run this file."""

import numpy as np
from numpy.typing import NDArray

import mineslab


def safest(observations: NDArray[np.int8]) -> NDArray[np.intp]:
    """Opens the cell least likely to be a mine, in each game of the batch."""
    chances = mineslab.odds(observations, mines=10)
    actions: NDArray[np.intp] = np.nanargmin(chances.reshape(len(chances), -1), axis=1)
    return actions


print(mineslab.evaluate(safest, "beginner", games=2000, seed=1, against="best"))
