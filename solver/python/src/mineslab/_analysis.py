"""The solver's answers about observations.

Each function takes one observation `[y][x]` or a batch `[n][y][x]`, and the board's number of mines.
By default all layouts that fit are equally likely. `first_click` and `start` tell how the game was dealt,
which matters under `corner` and `windows`, and before the first click.
An observation that no layout fits raises `ImpossiblePosition`.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments
from ._arguments import Start
from ._native import Positions

_MOST_THREADS = 1024
_MOST_MOVES = 10**6
_MOST_ROLLOUTS = 10**9


@dataclass(frozen=True)
class Move:
    """A ranked move. Chances are shares from 0 to 1, and None where the position is too large."""

    action: int
    cell: tuple[int, int]
    """`(x, y)`."""
    risk: float
    """The chance of a mine."""
    progress: float | None
    """The chance that it survives and gives a safe cell."""
    win: float | None
    """The chance of winning the game after it."""
    win_ci95: tuple[float, float] | None
    cost: float | None
    """The first move's `win` less this one's."""
    cost_ci95: tuple[float, float] | None
    exact: bool
    """Whether `win` comes from a whole search, and not from rollouts."""


def _positions(
    observations: ArrayLike, mines: int, first_click: str | None, start: Start
) -> tuple[Positions, bool]:
    """The batch, and whether it was given as one."""
    array = _arguments.integers("observations", observations)
    if array.ndim not in (2, 3):
        raise ValueError(f"observations must have the shape [y][x] or [n][y][x], not {array.shape}")
    if first_click is None and start is not None:
        raise ValueError("start needs first_click, the rule that the game was dealt under")
    is_batch = array.ndim == 3
    batch = array if is_batch else array[np.newaxis]
    return Positions(
        batch, _arguments.whole("mines", mines), first_click, _arguments.start_text(start)
    ), is_batch


def odds(
    observations: ArrayLike, mines: int, *, first_click: str | None = None, start: Start = None
) -> NDArray[np.float64]:
    """The exact chance of a mine in each cell, in the shape of `observations`, and NaN where it is open.

    A position too tangled to count gets estimates, with a `RuntimeWarning`.
    """
    positions, is_batch = _positions(observations, mines, first_click, start)
    chances = positions.odds()
    return chances if is_batch else chances[0]


def best_move(
    observations: ArrayLike, mines: int, *, first_click: str | None = None, start: Start = None
) -> Any:
    """The action of the strategy `best`: an int, or an array for a batch. It is -1 if the game is won."""
    positions, is_batch = _positions(observations, mines, first_click, start)
    actions = positions.best_moves()
    return actions if is_batch else int(actions[0])


def rank(
    observations: ArrayLike,
    mines: int,
    *,
    top: int = 5,
    rollouts: int = 2000,
    threads: int = 1,
    first_click: str | None = None,
    start: Start = None,
) -> Any:
    """The `top` moves by their chance to win, best first: a list, or a list for each of a batch.

    Values are exact where the search finishes, and otherwise come from `rollouts` games for each move.
    They do not depend on `threads`.
    """
    positions, is_batch = _positions(observations, mines, first_click, start)
    rankings = positions.rankings(
        _arguments.whole("top", top, 1, _MOST_MOVES),
        _arguments.whole("rollouts", rollouts, 1, _MOST_ROLLOUTS),
        _arguments.whole("threads", threads, 1, _MOST_THREADS),
    )
    moves = [[Move(**fields) for fields in ranking] for ranking in rankings]
    return moves if is_batch else moves[0]
