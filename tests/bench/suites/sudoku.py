"""Solving sudoku with uniqueness proved, beside qqwing and tdoku.

CWH_TDOKU may name a program that reads a puzzle a line and prints tdoku's count of solutions, up to 2.
"""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Command, Figure, Run, tool

SPEED_UP_GOAL = 50
GENERATED = 1000
# Starting a process takes longer than one pass over a set, so the goal is for the rate over many passes.
REPEATS = 10


def puzzle_sets(bench: Bench) -> Iterator[tuple[str, list[str], int | None]]:
    """Each set's name, puzzles and goal. The goal holds only for the reference sets."""
    if reference := os.environ.get("CWH_REFERENCE_DIR"):
        for name in ("17-clue", "hard"):
            yield name, (Path(reference) / "logic" / f"sudoku-{name}.txt").read_text().split(), SPEED_UP_GOAL
    else:
        for level in ("medium", "expert"):
            made = bench.run([bench.cwh, "sudoku", "generate", f"--level={level}", f"--count={GENERATED}",
                              "--seed=1"])
            yield f"generated {level}", made.output.split(), None


def solutions(run: Run) -> list[str]:
    return [word for word in run.output.replace(":", " ").split() if len(word) == 81 and word.isdigit()]


def speed_up(bench: Bench, name: str, puzzles: list[str], peer: Command, runs: int,
             goal: int | None = None) -> Figure:
    """The peer reads standard input, and prints the same solutions or counts one for each."""
    path = bench.write("sudokus.txt", puzzles)
    ours = bench.best([bench.cwh, "sudoku", "solve", path, "--threads", "1"])
    theirs = bench.best(["sh", "-c", 'exec "$@" < "$0"', path, *peer], runs)
    agreed = solutions(theirs) == solutions(ours) or theirs.output.split() == ["1"] * len(puzzles)
    if len(solutions(ours)) != len(puzzles) or not agreed:
        sys.exit(f"{name}: the solutions differ")
    detail = f"{ours.seconds * 1e3:.1f} ms against {theirs.seconds * 1e3:.0f} ms"
    return Figure(name, theirs.seconds / ours.seconds, "×", detail, at_least=goal)


def run(bench: Bench) -> Iterator[Figure]:
    qqwing = [tool("qqwing", "qqwing"), "--solve", "--count-solutions", "--one-line"]
    start_up = bench.best([bench.cwh, "sudoku", "solve", bench.write("clash.txt", ["1" * 81])])
    yield Figure("start-up", start_up.seconds * 1e3, "ms")
    for name, puzzles, goal in puzzle_sets(bench):
        yield speed_up(bench, f"{name} once, qqwing", puzzles, qqwing, runs=1)
        yield speed_up(bench, f"{name} {REPEATS} times, qqwing", puzzles * REPEATS, qqwing, runs=1, goal=goal)
        if tdoku := os.environ.get("CWH_TDOKU"):
            yield speed_up(bench, f"{name} {REPEATS} times, tdoku", puzzles * REPEATS, [tdoku], runs=3)
