"""Autofill beside Qxw and, if CWH_BENCH_XFILL names it, xfill. Every fill is verified.

In grids/, am and brit are American and British patterns, theme has long entries given, open has no blocks,
and unsat is arc consistent but has no fill. In grids/repair/, the last word typed left no fill.
xfill is run as `PROGRAM GRID LIST MIN_SCORE THREADS` and prints its rows first.
"""

import json
import os
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import qxw
from harness import Bench, Command, Figure, tool
from verify_fill import load_grid, verify

FOLDER = Path(__file__).resolve().parents[1] / "grids"
GRIDS = sorted(FOLDER.glob("*.txt"))
STANDARD = sorted([*FOLDER.glob("am15-7?.txt"), *FOLDER.glob("theme*.txt")])
UNSAT = sorted(FOLDER.glob("unsat*.txt"))
LARGE = sorted(FOLDER.glob("am21*.txt"))
BROKEN = sorted(FOLDER.glob("repair/*.txt"))
FIRST_FILL = ("--threads", "1", "--improve", "0", "--timeout", "10")
SEEDS = range(1, 6)
FILLED_IMPOSSIBLE_OR_LATE = (0, 1, 3)


def fill_command(bench: Bench, grid: Path, *options: str) -> Command:
    return [bench.cwh, "fill", grid, "--words", bench.word_list, "--json", *options]


def mean_score(bench: Bench, name: str, rows: Sequence[str], filled: Sequence[str]) -> float:
    try:
        return verify(rows, filled, bench.scores)[0]
    except ValueError as error:
        sys.exit(f"{name}: a wrong fill: {error}")


def fill(bench: Bench, grid: Path, *options: str) -> tuple[float, dict[str, Any]]:
    """The CPU seconds and the checked result, whose mean score is worked out here."""
    outcome = bench.run(fill_command(bench, grid, *options), FILLED_IMPOSSIBLE_OR_LATE)
    result: dict[str, Any] = json.loads(outcome.output)
    if result["status"] == "filled":
        result["mean_score"] = mean_score(bench, grid.stem, load_grid(grid), result["rows"])
    if result["status"] == "impossible" and grid in (*STANDARD, *LARGE):
        sys.exit(f"{grid.stem} has a fill, but is called impossible")
    return outcome.seconds, result


def typical_seconds(bench: Bench, grid: Path) -> float:
    """The median over seeds, so that no lucky one decides."""
    return statistics.median(fill(bench, grid, *FIRST_FILL, "--seed", str(seed))[0] for seed in SEEDS)


def qxw_seconds(bench: Bench, grid: Path) -> float:
    rows = load_grid(grid)
    words = bench.scratch / "qxw-list.txt"
    if not words.exists():
        words.write_text(qxw.qxw_list(bench.scores), encoding="utf-8")
    deck = bench.write("grid.qxd", qxw.make_deck(rows).splitlines())
    # Debian puts it in a folder that not every PATH has.
    program = shutil.which("qxw", path="/usr/games") or tool("qxw", "qxw")
    expected = qxw.IMPOSSIBLE if grid in UNSAT else qxw.FILLED
    outcome = bench.run([program, "-b", "-d", words, deck], [expected])
    if expected == qxw.FILLED:
        mean_score(bench, f"Qxw on {grid.stem}", rows, qxw.read_fill(rows, outcome.output))
    return outcome.seconds


def xfill_seconds(bench: Bench, program: str, grid: Path) -> float:
    rows = load_grid(grid)
    outcome = bench.best([os.path.abspath(program), grid, bench.word_list, "0", "1"], runs=3)
    mean_score(bench, f"xfill on {grid.stem}", rows, outcome.output.split()[:len(rows)])
    return outcome.seconds


def share(name: str, ours: float, theirs: float, at_most: float | None) -> Figure:
    detail = f"{ours * 1e3:.1f} ms against {theirs * 1e3:.0f} ms"
    return Figure(name, 100 * ours / theirs, "%", detail, at_most=at_most)


def solved(bench: Bench) -> Iterator[Figure]:
    late = [grid.stem for grid in GRIDS
            if fill(bench, grid, *FIRST_FILL, "--seed", "1")[1]["status"] == "timeout"]
    detail = f"not {', '.join(late)}" if late else ""
    yield Figure(f"solved of {len(GRIDS)} in 10 s", len(GRIDS) - len(late), "", detail, at_least=22)


def first_fills(bench: Bench) -> Iterator[Figure]:
    """The goal is set against xfill; without it, Qxw stands in."""
    ours = statistics.median(typical_seconds(bench, grid) for grid in STANDARD)
    xfill = os.environ.get("CWH_BENCH_XFILL")
    if xfill:
        theirs = statistics.median(xfill_seconds(bench, xfill, grid) for grid in STANDARD)
        yield share("median time, of xfill's", ours, theirs, at_most=25)
    theirs = statistics.median(qxw_seconds(bench, grid) for grid in STANDARD)
    yield share("median time, of Qxw's", ours, theirs, at_most=None if xfill else 1.5)


def proofs(bench: Bench) -> Iterator[Figure]:
    for grid in UNSAT:
        yield share(f"{grid.stem}, of Qxw's time", typical_seconds(bench, grid), qxw_seconds(bench, grid), 40)


def repairs(bench: Bench) -> Iterator[Figure]:
    for grid in BROKEN:
        start = time.monotonic()
        result = fill(bench, grid, "--explain", "--seed", "1")[1]
        waited = time.monotonic() - start
        found = result.get("repairs", [])
        for repair in found:
            mean_score(bench, f"{grid.stem}, {repair['text']}", repair["grid"], repair["rows"])
        conflict = len(result.get("conflict", []))
        yield Figure(f"{grid.stem}, explained in", waited, "s", f"{conflict} entries conflict", at_most=5)
        yield Figure(f"{grid.stem}, verified repairs", len(found) if conflict else 0, "",
                     found[0]["text"] if found else "", at_least=1)


def quality(bench: Bench) -> Iterator[Figure]:
    means = [fill(bench, grid, "--seed", "1")[1].get("mean_score", 0) for grid in STANDARD]
    detail = f"grids from {min(means):.1f} to {max(means):.1f}"
    yield Figure("mean score, default flags", statistics.mean(means), "", detail, at_least=55)


def memory(bench: Bench) -> Iterator[Figure]:
    for grid in LARGE:
        peak = bench.peak_megabytes(fill_command(bench, grid, "--seed", "1"))
        yield Figure(f"{grid.stem}, peak memory", peak, "MB", at_most=200)


def run(bench: Bench) -> Iterator[Figure]:
    bench.run([bench.cwh, "match", "a", "--words", bench.word_list])  # Compiles the list.
    yield from solved(bench)
    yield from first_fills(bench)
    yield from proofs(bench)
    with bench.all_cores():
        yield from repairs(bench)
        yield from quality(bench)
        yield from memory(bench)
