"""Minesweeper for Python: Gymnasium environments, exact odds and a strong player to measure against.

An observation is an int8 array `[y][x]`, with -1 for a covered cell. An action is `y * width + x`.
Importing this package registers `mineslab/Minesweeper-v0` with Gymnasium.
"""

from importlib.metadata import version

import gymnasium

from ._analysis import Move, best_move, odds, rank
from ._environments import MinesweeperEnv, MinesweeperVectorEnv
from ._evaluation import Evaluation, Policy, WinRate, evaluate
from ._native import ImpossiblePosition

__version__ = version("mineslab")
__all__ = [
    "Evaluation",
    "ImpossiblePosition",
    "MinesweeperEnv",
    "MinesweeperVectorEnv",
    "Move",
    "Policy",
    "WinRate",
    "best_move",
    "evaluate",
    "odds",
    "rank",
]

gymnasium.register(
    "mineslab/Minesweeper-v0",
    entry_point="mineslab:MinesweeperEnv",
    vector_entry_point="mineslab:MinesweeperVectorEnv",
)
