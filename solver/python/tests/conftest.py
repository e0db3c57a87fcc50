"""The commands of this checkout, which the package must agree with."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

Command = Callable[[str], str]


@pytest.fixture
def run() -> Command:
    """Runs a line such as `mines-sim --games 5` with the binaries that `cargo build` made."""
    target = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parents[3] / "target"))

    def stdout(line: str) -> str:
        name, *options = line.split()
        return subprocess.run(
            [target / "debug" / name, *options], capture_output=True, text=True, check=True
        ).stdout

    return stdout
