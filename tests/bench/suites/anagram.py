"""Anagrams of several words, against Debian's `an`, which lists them all but does not rank them."""

import shutil
from collections.abc import Iterator

from harness import Bench, Figure, tool

COMPARED = ("dormitory", "eleven plus two")
LONG = ("william shakespeare", "the quick brown fox jumps over the lazy dog")
MOST_MILLISECONDS = 100
MOST_MILLISECONDS_IF_LONG = 500


def run(bench: Bench) -> Iterator[Figure]:
    """Both programs have the same words, and times include start-up."""
    peer = shutil.which("an", path="/usr/games") or tool("an", "an")
    words = bench.write("words.txt", bench.run([bench.cwh, "match", "*"]).output.lower().split())
    for letters in COMPARED:
        ours = bench.best([bench.cwh, "anagram", letters]).seconds
        theirs = bench.best([peer, "--dict", words, "--length", "4", letters], runs=2).seconds
        yield Figure(letters, 1000 * ours, "ms", f"an: {1000 * theirs:,.0f} ms", at_most=MOST_MILLISECONDS)
    for letters in LONG:
        ours = bench.best([bench.cwh, "anagram", letters]).seconds
        name = f"{len(letters.replace(' ', ''))} letters"
        yield Figure(name, 1000 * ours, "ms", at_most=MOST_MILLISECONDS_IF_LONG)
