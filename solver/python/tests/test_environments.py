"""The Gymnasium environments."""

import copy
import csv
from typing import Any

import gymnasium
import numpy as np
import pytest
from conftest import Command
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import mineslab

NAME = "mineslab/Minesweeper-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("first_click", ["unprotected", "safe", "opening", "corner", "windows"])
def test_gymnasiums_checker_passes(first_click: str) -> None:
    check_env(gymnasium.make(NAME, board="expert", first_click=first_click).unwrapped)


@pytest.mark.parametrize("first_click", ["unprotected", "corner"])
def test_resets_deal_the_games_of_mines_sim_that_outlast_the_first_click(
    run: Command, first_click: str
) -> None:
    options = f"--board 7x4x5 --first-click {first_click} --start 1,2 --seed 9"
    rows = list(csv.DictReader(run(f"mines-sim {options} --games 60 --output -").splitlines()))
    played = [row for row in rows if row["revealed"] != "0"]
    assert (len(played) < len(rows)) == (first_click == "unprotected")
    env = gymnasium.make(NAME, board="7x4x5", first_click=first_click, start=(1, 2))
    for row in played:
        observation, info = env.reset(seed=9 if row is played[0] else None)
        assert info["game"] == int(row["game"])
        assert (observation.shape, observation.dtype) == ((4, 7), np.int8)
        rewards, terminated = [], False
        while not terminated:
            assert (info["action_mask"] == (observation == -1).ravel()).all()
            action = mineslab.best_move(observation, 5, first_click=first_click, start=(1, 2))
            observation, reward, terminated, _, info = env.step(action)
            rewards.append(float(reward))
        assert (sum(rewards), rewards[-1]) == (int(row["won"]), int(row["won"]))
        assert (observation >= 0).sum() == int(row["revealed"])


def test_the_native_vector_environment_plays_as_single_ones_do() -> None:
    options: dict[str, Any] = {"board": "5x4x3", "first_click": "unprotected", "start": "random"}
    native, sync = gymnasium.make_vec(NAME, 7, **options), gymnasium.make_vec(NAME, 7, "sync", **options)
    assert isinstance(native, mineslab.MinesweeperVectorEnv)
    assert (native.observation_space, native.action_space) == (sync.observation_space, sync.action_space)
    rng, wins = np.random.default_rng(1), 0
    for seed in (3, None):
        np.testing.assert_equal(native.reset(seed=seed), sync.reset(seed=seed))
        for actions in rng.integers(20, size=(300, 7)):
            step = native.step(actions)
            np.testing.assert_equal(step, sync.step(actions))
            wins += step[1].sum()
    assert wins > 0


def test_a_copy_plays_on_by_itself() -> None:
    env = gymnasium.make(NAME, board="beginner")
    first, _ = env.reset(seed=1)
    action = mineslab.best_move(first, 10)
    ahead = copy.deepcopy(env).step(action)
    assert (ahead[0] != first).any()
    np.testing.assert_equal(env.step(0)[0], first)
    np.testing.assert_equal(env.step(action), ahead)


def test_an_open_cell_changes_nothing_and_an_ended_game_needs_a_reset() -> None:
    env = mineslab.MinesweeperEnv("2x2x2", render_mode="ansi")
    with pytest.raises(ResetNeeded):
        env.step(1)
    env.reset(seed=1)
    assert env.step(0)[1:4] == (0.0, False, False)
    assert env.render() == "2x2x2\n2H\nHH\n"
    assert env.step(1)[2]
    with pytest.raises(ResetNeeded, match="over"):
        env.step(2)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([40, 81], ValueError, "action 81 is off the board"),
        ([40, -1], ValueError, "action -1 is off the board"),
        ([40], ValueError, r"shape \(2,\)"),
        ([[1, 2], [3, 4]], ValueError, "y \\* width \\+ x"),
        ([40.0, 41.0], TypeError, "must be integers"),
    ],
)
def test_bad_actions_change_no_game(actions: Any, error: type[Exception], message: str) -> None:
    games = mineslab.MinesweeperVectorEnv(2, "beginner")
    before, _ = games.reset(seed=[5, 1])
    with pytest.raises(error, match=message):
        games.step(actions)
    after, _, terminated, _, _ = games.step([0, 0])
    assert (after == before).all()
    assert not terminated.any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"board": "huge"}, "is not a board"),
        ({"board": "3x3x9"}, "too many mines"),
        ({"first_click": "lucky"}, "is not a first-click rule"),
        ({"start": (30, 0)}, "off the 30x16 board"),
        ({"board": "2x2x3"}, "nothing to play"),
        ({"num_envs": 10**9}, "num_envs must be from 1"),
    ],
)
def test_bad_options_name_their_cause(options: dict[str, Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        mineslab.MinesweeperVectorEnv(**options).reset(seed=1)
