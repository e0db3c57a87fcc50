"""Checks the types and shapes of arguments. What their values mean is for the native half to say."""

import operator
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

Start = tuple[int, int] | str | None
"""A first click: `(x, y)`, `"random"`, or None for the rule's usual cell."""

LARGEST = 2**64 - 1
MOST_GAMES = 2**20
MOST_CELLS = 2**30


def whole(name: str, value: SupportsIndex, least: int = 0, most: int = LARGEST) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if not least <= value <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def integers(name: str, values: ArrayLike) -> NDArray[np.int64]:
    array: NDArray[Any] = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return np.require(array, np.int64, ["C_CONTIGUOUS", "ALIGNED"])


def actions(values: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """One action for each game, as a flat array."""
    array = integers("actions", values)
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}: each is y * width + x")
    return array.reshape(-1)


def start_text(start: Start) -> str | None:
    """The start as `--start` takes it."""
    if start is None or isinstance(start, str):
        return start
    if np.shape(start) != (2,):
        raise TypeError(f"start must be (x, y), not {start!r}")
    return f"{whole('x', start[0])},{whole('y', start[1])}"


def batch_size(name: str, games: int, shape: tuple[int, int]) -> int:
    """A number of games that memory can hold at once."""
    return whole(name, games, 1, min(MOST_GAMES, MOST_CELLS // (shape[0] * shape[1])))
