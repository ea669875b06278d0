"""How long `cwh clue` takes over clues that are chosen to be slow."""

from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Figure

DICTIONARIES = Path(__file__).parents[3] / "dictionaries"
MOST_MILLISECONDS = 30
TIMED_CLUES = ("Greeting", "Ice ___", "Take the place of", "Small bird that is often kept in a cage as a pet",
               "Prefix with cycle", "One of the ___ in a set")


def speed(bench: Bench) -> Iterator[Figure]:
    """The slowest of the clues, in a batch and as a process of its own."""
    repeats = 20
    for name, pattern in (("5 letters", "?????"), ("8 letters", "????????"), ("no pattern", "*")):
        warm, cold = [], []
        for clue in TIMED_CLUES:
            batch = bench.write("clues.tsv", [f"{clue}\t{pattern}"] * repeats)
            warm.append(bench.best([bench.cwh, "clue", "--batch", batch], runs=2).seconds / repeats)
            cold.append(bench.best([bench.cwh, "clue", clue, "--pattern", pattern]).seconds)
        yield Figure(f"slowest clue, {name}", 1000 * max(warm), "ms", at_most=MOST_MILLISECONDS)
        yield Figure("  with start-up", 1000 * max(cold), "ms")


def run(bench: Bench) -> Iterator[Figure]:
    yield from speed(bench)
    size = sum(path.stat().st_size for path in DICTIONARIES.rglob("*.zst"))
    yield Figure("shipped data", size / 1e6, "MB", at_most=40)
