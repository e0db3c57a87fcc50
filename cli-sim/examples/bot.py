#!/usr/bin/env python3
"""A small bot to start from: one number at a time, else the cell that looks safest.

mines-sim --board beginner --games 1000 --bot "python3 bot.py" --strategy basic
"""

import sys

Cell = tuple[int, int]


def block(cell: Cell) -> set[Cell]:
    """Returns the 3x3 cells around one."""
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def choose(rows: list[str], total_mines: int) -> list[Cell]:
    """Returns the cells that are sure to be safe or, failing that, one guess."""
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    covered = {cell for cell, tile in tiles.items() if tile == "H"}
    clues = [(int(t), covered & block(cell)) for cell, t in tiles.items() if t != "H"]
    mines = {cell for count, around in clues if count == len(around) for cell in around}
    risk: dict[Cell, float] = {}
    safe: set[Cell] = set()
    for count, around in clues:
        needed, undecided = count - len(around & mines), around - mines
        if needed == 0:
            safe |= undecided
        for cell in undecided:
            risk[cell] = max(risk.get(cell, 0.0), needed / len(undecided))
    if safe:
        return sorted(safe)
    density = (total_mines - len(mines)) / len(covered - mines)
    return [min(sorted(covered - mines), key=lambda cell: risk.get(cell, density))]


def main() -> None:
    """Answers positions until the input ends."""
    for header in sys.stdin:
        _, height, mines = map(int, header.split("x"))
        rows = [sys.stdin.readline().strip() for _ in range(height)]
        print(" ".join(f"{x},{y}" for x, y in choose(rows, mines)), flush=True)


if __name__ == "__main__":
    main()
