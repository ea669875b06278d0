"""Counting queens against the textbook bit-set counter, and on two cores against one."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Command, Figure, tool

SIZE = "16"
RUNS = 7


def baseline(bench: Bench) -> Path:
    program = bench.scratch / "queens_baseline"
    source = Path(__file__).parent.parent / "queens_baseline.c"
    subprocess.run([tool("cc", "gcc"), "-O2", "-o", program, source], check=True)
    return program


def count(bench: Bench, threads: int) -> Command:
    return [bench.cwh, "queens", SIZE, "--count", "--threads", str(threads)]


def elapsed(command: Command) -> float:
    """By the clock, since CPU time cannot show what a second core gains."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def run(bench: Bench) -> Iterator[Figure]:
    theirs = bench.best([baseline(bench), SIZE], runs=3)
    ours = bench.best(count(bench, 1), RUNS)
    if ours.output != theirs.output:
        sys.exit(f"cwh counts {ours.output.strip()} solutions, and the baseline {theirs.output.strip()}")
    detail = f"{ours.seconds:.3f} s against {theirs.seconds:.2f} s"
    yield Figure(f"count {SIZE}, against the baseline", theirs.seconds / ours.seconds, "×", detail, 15)

    with bench.all_cores():
        one, two = (min(elapsed(count(bench, threads)) for _ in range(RUNS)) for threads in (1, 2))
    yield Figure("two threads against one", one / two, "×", f"{two:.3f} s against {one:.3f} s", at_least=1.8)

    solved = bench.best([bench.cwh, "queens", "1000000"], RUNS)
    yield Figure("one solution for a million", solved.seconds * 1e3, "ms", at_most=1000)
    checked = bench.best(["sh", "-c", '"$0" queens 1000000 | "$0" queens --check -', bench.cwh], RUNS)
    yield Figure("the same, and checking it", checked.seconds * 1e3, "ms", at_most=1000)
