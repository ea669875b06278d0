"""How well `cwh build` makes puzzles from published answers."""

import json
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import published
from harness import Bench, Figure

SETS = 30
WORDS_IN_SET = 20


def criss_cross(bench: Bench, clues: Path) -> Iterator[Figure]:
    answers = sorted({answer for _, answer in published.clues(clues) if 4 <= len(answer) <= 12})
    whole, crossings, cells, seconds = 0, [], [], []
    for seed in range(SETS):
        words = random.Random(seed).sample(answers, WORDS_IN_SET)
        path = bench.write("entries.txt", words)
        start = time.perf_counter()
        built = bench.run([bench.cwh, "build", path, "--style", "crisscross", "--seed", str(seed), "--json"])
        seconds.append(time.perf_counter() - start)
        rows = json.loads(built.output)["rows"]
        entries = list(published.entries(rows))
        whole += sorted(entries) == sorted(words)
        crossings.append(sum(map(len, entries)) - sum(cell != "#" for row in rows for cell in row))
        cells.append(len(rows) * len(rows[0]))
    yield Figure(f"criss-crosses with all {WORDS_IN_SET} words", whole, "", f"of {SETS}", at_least=SETS)
    yield Figure("  mean crossings", mean(crossings), "", at_least=24)
    yield Figure("  mean cells in the box", mean(cells), "", at_most=320)
    yield Figure("  slowest, by the clock", max(seconds), "s", at_most=2)


def run(bench: Bench) -> Iterator[Figure]:
    reference = published.folder()
    if not reference:
        print("These figures need CWH_REFERENCE_DIR.", file=sys.stderr)
        return
    yield from criss_cross(bench, reference / "clues" / "quick-dev.tsv")
