"""`evaluate`, and the example that uses it."""

import json
import runpy
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import Command

import mineslab


@pytest.mark.parametrize("first_click", ["unprotected", "corner"])
def test_the_best_move_as_a_policy_gets_the_figures_of_mines_sim(run: Command, first_click: str) -> None:
    options = f"--board 8x6x9 --first-click {first_click} --seed 4 --game 10 --games 150"
    summary = json.loads(run(f"mines-sim {options} --strategy basic,best --json"))
    (basic, best), (comparison,) = summary["results"], summary["comparisons"]
    policy = partial(mineslab.best_move, mines=9, first_click=first_click)
    result = mineslab.evaluate(
        policy, "8x6x9", first_click=first_click, seed=4, game=10, games=150, against="basic", batch=32
    )
    assert (result.games, result.wins) == (150, best["wins"])
    assert result.ci95 == pytest.approx(best["ci95"])
    assert result.baseline is not None
    assert result.baseline.wins == basic["wins"]
    assert result.difference == pytest.approx(comparison["difference"])
    assert result.difference_ci95 == pytest.approx(comparison["ci95"])


def test_games_that_the_first_click_ends_count_without_the_policy() -> None:
    result = mineslab.evaluate(lambda _: pytest.fail("asked"), "2x2x3", games=10, batch=3, against=None)
    assert (result.wins, result.difference) == (10, None)


@pytest.mark.parametrize(
    ("policy", "options", "error", "message"),
    [
        (lambda batch: np.zeros(len(batch), int), {}, ValueError, "clicks 0,0, which is open already"),
        (lambda batch: 5, {}, ValueError, r"shape \(4,\)"),
        (lambda batch: None, {}, TypeError, "must be integers"),
        (lambda batch: 1 // 0, {}, ZeroDivisionError, "zero"),
        ("best", {}, TypeError, "callable"),
        (len, {"against": "oracle"}, ValueError, "is not a strategy"),
        (len, {"batch": 0}, ValueError, "batch must be from 1"),
    ],
)
def test_faults_name_their_cause(policy: Any, options: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        mineslab.evaluate(policy, games=4, **options)


def test_the_example_plays_about_as_well_as_safest(capsys: pytest.CaptureFixture[str]) -> None:
    package = Path(__file__).parents[1]
    runpy.run_path(str(package / "examples" / "safest.py"))
    policy, rival, _ = capsys.readouterr().out.splitlines()
    assert 1750 < int(policy.split()[3].replace(",", "")) < 1900, policy
    assert rival.startswith("best won")
