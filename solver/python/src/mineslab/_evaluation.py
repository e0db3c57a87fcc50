"""Measures a policy on the boards of `mines-sim`."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments
from ._arguments import Start
from ._native import Rules, Trial

Policy = Callable[[NDArray[np.int8]], ArrayLike]
"""Takes observations `[n][y][x]`, and returns `n` actions."""


@dataclass(frozen=True)
class WinRate:
    """A win rate from 0 to 1, with its 95% Wilson interval."""

    games: int
    wins: int
    win_rate: float
    ci95: tuple[float, float]

    def __str__(self) -> str:
        low, high = self.ci95
        return f"{self.wins:,} of {self.games:,} games, {self.win_rate:.2%} ({low:.2%} to {high:.2%})"


@dataclass(frozen=True)
class Evaluation(WinRate):
    """A policy's win rate, and how it compares with a strategy on the same boards, if one played."""

    against: str | None = None
    baseline: WinRate | None = None
    """That strategy's win rate."""
    difference: float | None = None
    """The policy's win rate less the strategy's."""
    difference_ci95: tuple[float, float] | None = None
    """A paired interval, which is narrow for players that play alike."""

    def __str__(self) -> str:
        own = f"The policy won {super().__str__()}."
        if self.difference is None or self.difference_ci95 is None:
            return own
        lead, low, high = (100 * share for share in (self.difference, *self.difference_ci95))
        return (
            f"{own}\n{self.against} won {self.baseline}.\n"
            f"The difference is {lead:+.2f} points ({low:+.2f} to {high:+.2f}). Intervals are 95%."
        )


def evaluate(
    policy: Policy,
    board: str = "expert",
    *,
    games: int = 10_000,
    seed: int = 1,
    game: int = 0,
    first_click: str = "safe",
    start: Start = None,
    against: str | None = "best",
    batch: int = 1024,
) -> Evaluation:
    """Plays `games` games of `mines-sim --seed SEED`, from number `game` on.

    The policy gets up to `batch` unfinished games at a time, in no fixed places, and must name a covered
    cell in each. The first click is made for it, and a game which that ends counts too. `against` names
    the strategy that plays the same boards.
    """
    if not callable(policy):
        raise TypeError(f"policy must be callable, not {type(policy).__name__}")
    rules = Rules(board, first_click, _arguments.start_text(start))
    first = _arguments.whole("game", game)
    end = first + _arguments.whole("games", games, 1, _arguments.LARGEST - first)
    batch = _arguments.batch_size("batch", batch, rules.shape)
    trial = Trial(rules, _arguments.whole("seed", seed), first, end, batch, against)
    while not trial.is_over:
        observations = trial.observations()
        waiting = len(observations)
        trial.step(_arguments.actions(policy(observations), (waiting,)) if waiting else np.empty(0, np.int64))
    if (comparison := trial.comparison()) is None:
        return Evaluation(**trial.rate())
    baseline, difference, interval = comparison
    return Evaluation(
        **trial.rate(),
        against=against,
        baseline=WinRate(**baseline),
        difference=difference,
        difference_ci95=interval,
    )
