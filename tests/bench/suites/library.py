"""What a library of past clues adds to ranking and solving, and what it costs, at one and ten archives."""

import gzip
import random
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import published
from harness import Bench, Figure

from . import knowledge, solve

COPIES = 10
WITH_LIBRARY = ["--library"]


def larger(rows: list[str]) -> Iterator[str]:
    """The archive, and copies with other dates in which each clue has gained a word of another clue."""
    yield from rows
    chance = random.Random(1)
    for copy in range(1, COPIES):
        for row in rows[1:]:
            clue, answer, date = row.split("\t")
            word = chance.choice(chance.choice(rows).split("\t")[0].split() or [""])
            yield f"{clue} {word}\t{answer}\t{int(date[:4]) - 20 * copy}{date[4:]}"


def empty_library(bench: Bench) -> None:
    shutil.rmtree(bench.environment["XDG_DATA_HOME"], ignore_errors=True)


def adding(bench: Bench, collection: Path) -> tuple[float, float]:
    """The elapsed seconds and the peak megabytes."""
    empty_library(bench)
    with bench.all_cores():
        start = time.monotonic()
        megabytes = bench.peak_megabytes([bench.cwh, "library", "add", collection])
        return time.monotonic() - start, megabytes


def ranking(bench: Bench, clues: list[tuple[str, str]], most_milliseconds: int) -> Iterator[Figure]:
    batch = bench.write("clues.tsv", (f"{clue}\t{'?' * len(answer)}" for clue, answer in clues))
    command: list[str | Path] = [bench.cwh, "clue", "--batch", batch, "--limit", "10"]
    plain, answered = bench.run(command), bench.run([*command, *WITH_LIBRARY])
    pairs = [(answer, line.split()) for (_, answer), line in zip(clues, answered.output.splitlines())]
    yield knowledge.percent("  given the length: first", [answer in found[:1] for answer, found in pairs], 40)
    yield knowledge.percent("  in the first ten", [answer in found for answer, found in pairs], 65)
    yield Figure("  a clue", 1000 * answered.seconds / len(clues), "ms",
                 f"{answered.seconds / plain.seconds:.2f} times that without a library",
                 at_most=most_milliseconds)
    alone = bench.best([bench.cwh, "clue", "Greeting", "--pattern", "?????", *WITH_LIBRARY])
    yield Figure("  with start-up", 1000 * alone.seconds, "ms")


def run(bench: Bench) -> Iterator[Figure]:
    reference = published.folder()
    if not reference:
        print("  Skipped: set CWH_REFERENCE_DIR.", file=sys.stderr)
        return
    folder = reference / "clues"
    rows = gzip.decompress((folder / "archive.tsv.gz").read_bytes()).decode().rstrip("\n").split("\n")
    clues = published.clues(folder / "dev.tsv")

    seconds, megabytes = adding(bench, bench.write("archive.tsv", rows))
    yield Figure(f"adding {len(rows) - 1:,} clues", seconds, "s", f"{megabytes:.0f} MB", at_most=30)
    yield from ranking(bench, clues, 30)
    cells = [cell for board in sorted((folder / "boards").glob("*.ipuz"))
             for cell in solve.attempt(bench, board, 0, WITH_LIBRARY).cells]
    yield knowledge.percent("  letters solved from empty", [right for right, _ in cells], 92)
    yield knowledge.percent("  of those called 90% sure",
                            [right for right, sure in cells if sure >= solve.SURE], 97)

    longer, megabytes = adding(bench, bench.write("archive.tsv", larger(rows)))
    yield Figure(f"adding {COPIES} times as many", longer / seconds, "×", f"{longer:.0f} s",
                 at_most=1.3 * COPIES)
    yield Figure("  memory", megabytes, "MB", at_most=1000)
    yield from ranking(bench, clues, 100)
    empty_library(bench)
