"""Measures a policy on the boards of `mines-sim`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _observations
from ._arguments import Difficulty, Start
from ._native import Trial
from ._observations import Encoding

Policy = Callable[[NDArray[np.int8]], ArrayLike]
"""Takes observations `[n][y][x]`, and returns `n` actions."""

EVALUATION_SEED = 10_000_000_000
"""Beyond every drawn seed and every seed of 32 bits, so training does not meet its boards by chance."""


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
    losses: dict[str, int] | None = field(default=None, hash=False)
    """With `diagnose`, the lost games by their cause, the commonest first."""
    results: dict[str, NDArray[Any]] = field(default_factory=dict, compare=False, repr=False)
    """Columns with a value for each game, in order: `pandas.DataFrame(results)` makes a table of them."""

    def __str__(self) -> str:
        lines = [f"The policy won {super().__str__()}."]
        if self.difference is not None and self.difference_ci95 is not None:
            lead, low, high = (100 * share for share in (self.difference, *self.difference_ci95))
            lines.append(f"{self.against} won {self.baseline}.")
            lines.append(
                f"The difference is {lead:+.2f} points ({low:+.2f} to {high:+.2f}). Intervals are 95%."
            )
        if illegal := np.sum(self.results.get("illegal", 0)):
            lines.append(f"Illegal actions lost {illegal:,} of the policy's games.")
        if self.losses:
            lines.append(
                f"Its losses: {', '.join(f'{count:,} {loss}' for loss, count in self.losses.items())}."
            )
        return "\n".join(lines)


def evaluate(
    policy: Policy,
    board: str = "expert",
    *,
    games: int = 10_000,
    seed: int = EVALUATION_SEED,
    game: int = 0,
    first_click: str | None = None,
    start: Start = None,
    no_guess: bool = False,
    difficulty: Difficulty = None,
    observation: Encoding = "numbers",
    against: str | None = "best",
    diagnose: bool = False,
    illegal: Literal["raise", "lose"] = "raise",
    batch: int = 1024,
) -> Evaluation:
    """Plays `games` games of `mines-sim --seed SEED`, from number `game` on.

    The policy gets up to `batch` unfinished games at a time, in no fixed places, and must name a covered
    cell in each. Any other action is an error, or with `illegal="lose"` loses its game. The first click is
    made for it, and a game which that ends counts too. `against` names the strategy that plays the same
    boards, and `diagnose` finds the cause of each loss.
    """
    if not callable(policy):
        raise TypeError(f"policy must be callable, not {type(policy).__name__}")
    rules = _arguments.rules(board, first_click, start, no_guess, difficulty)
    encode = _observations.encoder(observation)
    games = _arguments.whole("games", games, 1, _arguments.LAST_GAME)
    run = _arguments.whole("seed", seed), _arguments.game(game), games
    forfeits = _arguments.one_of("illegal", illegal, "raise", "lose") == "lose"
    trial = Trial(rules, run, _arguments.batch_size("batch", batch, rules.shape), against, diagnose, forfeits)
    while not trial.is_over:
        observations = encode(trial.observations())
        waiting = len(observations)
        trial.step(_arguments.actions(policy(observations), (waiting,)) if waiting else np.empty(0, np.int64))

    rate, comparison, columns = trial.results()
    results = {name: np.asarray(column) for name, column in columns.items()}
    losses = dict(Counter(filter(None, results["loss"].tolist())).most_common()) if diagnose else None
    if comparison is None:
        return Evaluation(**rate, losses=losses, results=results)
    baseline, difference, interval = comparison
    return Evaluation(
        **rate,
        against=against,
        baseline=WinRate(**baseline),
        difference=difference,
        difference_ci95=interval,
        losses=losses,
        results=results,
    )
