"""Check a fill against its grid and a scored word list, with none of the program's own code."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

Cell = tuple[int, int]


def load_grid(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").split()


def slots(rows: Sequence[str]) -> list[list[Cell]]:
    """The (row, column) cells of every run of two or more: across first, then down."""
    if not rows or any(len(row) != len(rows[0]) for row in rows):
        raise ValueError("the grid is empty or not rectangular")
    columns = ["".join(column) for column in zip(*rows)]
    run = re.compile(r"[^#]{2,}")
    across = [[(r, c) for c in range(*m.span())] for r, s in enumerate(rows) for m in run.finditer(s)]
    down = [[(r, c) for r in range(*m.span())] for c, s in enumerate(columns) for m in run.finditer(s)]
    return across + down


def spell(rows: Sequence[str], slot: Sequence[Cell]) -> str:
    return "".join(rows[r][c] for r, c in slot)


def verify(
    grid_rows: Sequence[str], filled_rows: Sequence[str], scores: Mapping[str, int]
) -> tuple[float, int]:
    """Return the mean and minimum score of the entries the solver chose, or raise ValueError.

    Fully given entries need not be listed and are not scored, but may not be repeated.
    A grid with nothing left to choose scores (0.0, 0).
    """
    if [len(row) for row in grid_rows] != [len(row) for row in filled_rows]:
        raise ValueError("the fill and the grid differ in size")
    for r, (grid_row, filled_row) in enumerate(zip(grid_rows, filled_rows), 1):
        for c, (given, found) in enumerate(zip(grid_row, filled_row), 1):
            if not ("A" <= found <= "Z" if given == "." else found == given):
                wanted = "a letter A-Z" if given == "." else repr(given)
                raise ValueError(f"row {r}, column {c}: expected {wanted}, found {found!r}")

    seen: set[str] = set()
    chosen: list[int] = []
    for slot in slots(grid_rows):
        word = spell(filled_rows, slot)
        if word in seen:
            raise ValueError(f"{word} appears twice")
        seen.add(word)
        if "." in spell(grid_rows, slot):
            if word not in scores:
                raise ValueError(f"{word} is not in the list")
            chosen.append(scores[word])
    return (sum(chosen) / len(chosen), min(chosen)) if chosen else (0.0, 0)
