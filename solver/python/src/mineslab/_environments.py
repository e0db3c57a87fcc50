"""The Gymnasium environments: one game, and many in step."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arguments
from ._arguments import Start
from ._native import Games, Rules, State

Observation = NDArray[np.int8]
Info = dict[str, Any]

_DRAWN_SEEDS = 10**9
"""Drawn seeds are as short as those of `mines-sim`."""


def _spaces(rules: Rules) -> "tuple[gymnasium.Space[Observation], Discrete[np.int64]]":
    height, width = rules.shape
    return Box(-1, 8, rules.shape, np.int8), Discrete(height * width)


def _check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f"render_mode must be None or 'ansi', not {mode!r}")
    return mode


def _begun(games: Games | None) -> Games:
    if games is None:
        raise ResetNeeded("there is no game yet: call reset")
    return games


def _refuse(options: Info | None) -> None:
    if options:
        raise ValueError(f"reset takes no options, but got {', '.join(map(repr, options))}")


class MinesweeperEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """One game at a time, from the boards of `mines-sim`. A win pays 1, and nothing else pays.

    `board` is a preset or `"WxHxM"`, and `first_click` and `start` are as in `mines-sim`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        board: str = "expert",
        first_click: str = "safe",
        start: Start = None,
        render_mode: str | None = None,
    ) -> None:
        self._rules = Rules(board, first_click, _arguments.start_text(start))
        self._games: Games | None = None
        self._is_over = False
        self.mines = self._rules.mines
        self.observation_space, self.action_space = _spaces(self._rules)
        self.render_mode = _check_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deals game 0 of the seed, or else the next game, and makes the first click.

        Games that the first click ends are passed over. `info["game"]` is the game's number.
        """
        _refuse(options)
        seed = None if seed is None else _arguments.whole("seed", seed)
        super().reset(seed=seed)
        if seed is None and self._games is not None:
            self._games.reset()
        else:
            seed = int(self.np_random.integers(_DRAWN_SEEDS)) if seed is None else seed
            self._games = Games(self._rules, [seed])
        self._is_over = False
        state = self._games.state()
        return state.observations[0], self._info(state)

    def step(self, action: int | np.integer[Any]) -> tuple[Observation, float, bool, bool, Info]:
        """Opens the cell `y * width + x`. One that is open already changes nothing."""
        if self._is_over:
            raise ResetNeeded("the game is over: call reset")
        games = _begun(self._games)
        games.step(_arguments.actions(action, ()))
        state = games.state()
        self._is_over = bool(state.terminated[0])
        return state.observations[0], float(state.rewards[0]), self._is_over, False, self._info(state)

    def render(self) -> Any:
        """The game as a `.mine` position, which `mines-play analyze` reads."""
        return _begun(self._games).texts()[0] if self.render_mode else None

    @staticmethod
    def _info(state: State) -> Info:
        return {"action_mask": state.action_masks[0], "game": int(state.numbers[0])}


class MinesweeperVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games in step, which play exactly as so many `MinesweeperEnv` in a `SyncVectorEnv`.

    So game `i` has the seed `seed + i`, and the step after its end ignores the action and deals anew.
    """

    metadata = {**MinesweeperEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        board: str = "expert",
        first_click: str = "safe",
        start: Start = None,
        render_mode: str | None = None,
    ) -> None:
        self._rules = Rules(board, first_click, _arguments.start_text(start))
        self._games: Games | None = None
        self.mines = self._rules.mines
        self.num_envs = _arguments.batch_size("num_envs", num_envs, self._rules.shape)
        self.single_observation_space, self.single_action_space = _spaces(self._rules)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = _check_render_mode(render_mode)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deals game 0 of each seed, or else each run's next game, and makes the first clicks."""
        _refuse(options)
        if seed is None and self._games is not None:
            self._games.reset()
        else:
            seeds = self._seeds(int(self.np_random.integers(_DRAWN_SEEDS)) if seed is None else seed)
            super().reset(seed=seeds[0])
            self._games = Games(self._rules, seeds)
        state = self._games.state()
        return state.observations, self._info(state)

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Opens a cell in each game. If any action is off the board, no game changes."""
        games = _begun(self._games)
        games.step(_arguments.actions(actions, (self.num_envs,)))
        state, truncated = games.state(), np.zeros(self.num_envs, np.bool_)
        return state.observations, state.rewards, state.terminated, truncated, self._info(state)

    def render(self) -> Any:
        """Each game as a `.mine` position."""
        return tuple(_begun(self._games).texts()) if self.render_mode else None

    def _seeds(self, seed: int | Sequence[int]) -> list[int]:
        if not isinstance(seed, Sequence | np.ndarray):
            first = _arguments.whole("seed", seed)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"{self.num_envs} games need as many seeds, not {len(seed)}")
        return [_arguments.whole("seed", each) for each in seed]

    def _info(self, state: State) -> Info:
        # Gymnasium pairs each key with a mask of the games that have it.
        masks = {key: np.ones(self.num_envs, np.bool_) for key in ("_action_mask", "_game")}
        return {"action_mask": state.action_masks, "game": state.numbers, **masks}
