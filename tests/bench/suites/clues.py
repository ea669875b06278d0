"""How often `cwh clue` finds the answer to a published clue, and how long it takes."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness import Bench, Figure

DICTIONARIES = Path(__file__).parents[3] / "dictionaries"
MOST_MILLISECONDS = 30
TIMED_CLUES = ("Greeting", "Ice ___", "Take the place of", "Small bird that is often kept in a cage as a pet",
               "Prefix with cycle", "One of the ___ in a set")


def published() -> list[tuple[str, str]]:
    """Clues with their answers; none without the reference folder."""
    reference = os.environ.get("CWH_REFERENCE_DIR")
    lines = (Path(reference) / "clues/dev.tsv").read_text(encoding="utf-8").splitlines() if reference else []
    return [(clue, answer) for clue, _, answer in (line.partition("\t") for line in lines)]


def coverage(bench: Bench, answers: Sequence[str]) -> Figure:
    output = bench.run([bench.cwh, "match", "--batch", bench.write("answers.txt", answers)]).output
    held = sum(line.split("\t")[1] != "0" for line in output.splitlines())
    return Figure("answers in the dictionary", 100 * held / len(answers), "%", at_least=91)


def accuracy(bench: Bench, clues: Sequence[tuple[str, str]]) -> Iterator[Figure]:
    cases = (
        ("the length", [len(answer) * "?" for _, answer in clues], 16, 36),
        ("every second letter", ["".join("?" if place % 2 else letter for place, letter in enumerate(answer))
                                 for _, answer in clues], 70, 87),
        ("nothing", ["*" for _ in clues], None, None),
    )
    for given, patterns, *goals in cases:
        batch = bench.write("clues.tsv", (f"{clue}\t{known}" for (clue, _), known in zip(clues, patterns)))
        answered = bench.run([bench.cwh, "clue", "--batch", batch, "--limit", "10"])
        lines = [line.split() for line in answered.output.splitlines()]
        for name, count, goal in zip((f"given {given}: first", "  in the first ten"), (1, 10), goals):
            hits = sum(answer in line[:count] for (_, answer), line in zip(clues, lines))
            yield Figure(name, 100 * hits / len(clues), "%", at_least=goal)
        yield Figure("  a clue", 1000 * answered.seconds / len(clues), "ms", at_most=MOST_MILLISECONDS)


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
    if clues := published():
        yield coverage(bench, [answer for _, answer in clues])
        yield from accuracy(bench, clues)
    yield from speed(bench)
    size = sum(path.stat().st_size for path in DICTIONARIES.rglob("*.zst"))
    yield Figure("shipped data", size / 1e6, "MB", at_most=40)
