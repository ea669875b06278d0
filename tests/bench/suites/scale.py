"""How work and memory grow on a list ten times larger.

Growth is judged by instructions. Time is only reported, since it also depends on the size of the caches.
"""

import math
import shutil
from collections.abc import Iterator
from pathlib import Path
from string import ascii_uppercase

import patterns
from harness import Bench, Command, Figure

FACTOR = 10
BATCH_SIZE = 500


def enlarged(scores: dict[str, int]) -> Iterator[str]:
    """Each copy shifts the alphabet by one more letter, so lengths and shared prefixes stay as in English."""
    for shift in range(FACTOR):
        cipher = str.maketrans(ascii_uppercase, ascii_uppercase[shift:] + ascii_uppercase[:shift])
        yield from (f"{word.translate(cipher)};{score}" for word, score in scores.items())


def measure(bench: Bench, words: Path) -> dict[tuple[str, str], float]:
    """Figures by name and unit."""
    match: Command = [bench.cwh, "match", "?ello", "--words", words]
    in_batch: Command = [bench.cwh, "match", "--words", words, "--batch"]

    def uncached() -> Command:
        shutil.rmtree(bench.cache, ignore_errors=True)
        return match

    figures = {
        ("first use, time", "ms"): min(bench.run(uncached()).seconds for _ in range(3)) * 1e3,
        ("first use, instructions", "M"): bench.instructions(uncached()) / 1e6,
        ("first use, peak memory", "MB"): bench.peak_megabytes(uncached()),
        ("later use, time", "ms"): bench.best(match).seconds * 1e3,
        ("later use, instructions", "M"): bench.instructions(match) / 1e6,
        ("later use, peak memory", "MB"): bench.peak_megabytes(match),
    }
    for name, shape in (("fixed length", patterns.fixed), ("infix", patterns.infix)):
        batch = patterns.sample(shape, bench.scores, BATCH_SIZE)
        figures[f"{name}, time", "µs"] = bench.batch(words, batch).seconds * 1e6
        start_up = bench.instructions([*in_batch, bench.write("patterns.txt", [])])
        whole = bench.instructions([*in_batch, bench.write("patterns.txt", batch)])
        figures[f"{name}, instructions", "k"] = (whole - start_up) / len(batch) / 1e3
    return figures


def run(bench: Bench) -> Iterator[Figure]:
    size = len(bench.scores)
    n_log_n = FACTOR * math.log(FACTOR * size) / math.log(size)
    small = measure(bench, bench.word_list)
    large = measure(bench, bench.write("large.txt", enlarged(bench.scores)))
    for (name, unit), before in small.items():
        after = large[name, unit]
        yield Figure(name, after / before, "×", f"{before:.1f} {unit} to {after:.1f} {unit}",
                     at_most=None if name.endswith("time") else n_log_n)
