"""How well `cwh build` makes puzzles from published answers."""

import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import published
from harness import Bench, Figure

SETS = 30
WORDS_IN_SET = 20
CLEAN = 40
THEMELESS_RUNS = 10
SMALL_STARTS: Sequence[list[str]] = (
    [],
    ["HELLO..."],
    ["HELLO...", "O.......", "U.......", "S.......", "E......."],
    ["HELLO...", "........", "HOUSE..."],
    ["HELLO...", "HOUSE..."],
    ["........", "........", "...JUMP.", "........", "........", "QUIET..."],
)


@dataclass(frozen=True)
class Made:
    """What a run printed, and its seconds by the clock. It has no rows if it failed."""

    rows: list[str]
    lowest: int
    placed: int
    seconds: float

    @classmethod
    def by(cls, bench: Bench, *arguments: str | Path) -> "Made":
        start = time.perf_counter()
        run = subprocess.run([bench.cwh, *arguments, "--json"], capture_output=True, env=bench.environment)
        result = json.loads(run.stdout or "{}")
        return cls(result.get("rows", []), result.get("min_score", 0), len(result.get("placed", [])),
                   time.perf_counter() - start)

    @property
    def blocks(self) -> int:
        return "".join(self.rows).count("#")

    def is_clean_american(self, most_entries: int) -> bool:
        entries = list(published.entries(self.rows))
        letters = len("".join(self.rows)) - self.blocks
        checked = sum(map(len, entries)) == 2 * letters and all(len(entry) >= 3 for entry in entries)
        return self.lowest >= CLEAN and checked and len(entries) <= most_entries and self.blocks <= 42


def slowest(runs: Sequence[Made], at_most: float) -> Figure:
    return Figure("  slowest, by the clock", max(run.seconds for run in runs), "s", at_most=at_most)


def american(bench: Bench, folder: Path) -> Iterator[Figure]:
    boards = (published.Board.read(bench, path) for path in sorted(folder.glob("*.ipuz")))
    themes = (re.findall(r"[^#]{9,}", "#".join(board.rows)) for board in boards)
    lists = (bench.write("theme.txt", theme) for theme in themes if 3 <= len(theme) <= 5)
    runs = [Made.by(bench, "build", path) for path in lists]
    clean = sum(run.is_clean_american(78) for run in runs)
    yield Figure("themes that get a clean 15×15", clean, "", f"of {len(runs)}", at_least=0.85 * len(runs))
    yield slowest(runs, 10)

    runs = [Made.by(bench, "build") for _ in range(THEMELESS_RUNS)]
    clean = sum(run.is_clean_american(72) for run in runs)
    yield Figure("clean themeless grids of 72 entries", clean, "", f"of {len(runs)}", at_least=len(runs))
    yield slowest(runs, 10)


def added_blocks(bench: Bench) -> Iterator[Figure]:
    grids = (bench.write("grid.txt", rows + ["." * 8] * (8 - len(rows))) for rows in SMALL_STARTS)
    runs = [Made.by(bench, "fill", grid, "--add-blocks") for grid in grids]
    clean = sum(run.lowest >= CLEAN and run.blocks <= 20 for run in runs)
    yield Figure("clean 8×8s with at most 20 blocks", clean, "", f"of {len(runs)}", at_least=len(runs))
    yield slowest(runs, 5)


def british(bench: Bench, answers: Sequence[str]) -> Iterator[Figure]:
    for count in (12, 30):
        lists = (bench.write("entries.txt", random.Random(seed).sample(answers, count)) for seed in range(3))
        runs = [Made.by(bench, "build", path, "--style", "british") for path in lists]
        yield Figure(f"answers seated in a lattice, of {count}", mean(run.placed for run in runs), "")


def criss_cross(bench: Bench, answers: Sequence[str]) -> Iterator[Figure]:
    whole, crossings, cells, runs = 0, [], [], []
    for seed in range(SETS):
        words = random.Random(seed).sample(answers, WORDS_IN_SET)
        path = bench.write("entries.txt", words)
        made = Made.by(bench, "build", path, "--style", "crisscross", "--seed", str(seed))
        runs.append(made)
        entries = list(published.entries(made.rows))
        whole += sorted(entries) == sorted(words)
        cells.append(len("".join(made.rows)))
        crossings.append(sum(map(len, entries)) - (cells[-1] - made.blocks))
    yield Figure(f"criss-crosses with all {WORDS_IN_SET} words", whole, "", f"of {SETS}", at_least=SETS)
    yield Figure("  mean crossings", mean(crossings), "", at_least=24)
    yield Figure("  mean cells in the box", mean(cells), "", at_most=320)
    yield slowest(runs, 2)


def run(bench: Bench) -> Iterator[Figure]:
    reference = published.folder()
    if not reference:
        print("These figures need CWH_REFERENCE_DIR.", file=sys.stderr)
        return
    quick = published.clues(reference / "clues" / "quick-dev.tsv")
    answers = sorted({answer for _, answer in quick if 4 <= len(answer) <= 12})
    with bench.all_cores():
        yield from american(bench, reference / "clues" / "boards")
        yield from added_blocks(bench)
        yield from british(bench, answers)
        yield from criss_cross(bench, answers)
