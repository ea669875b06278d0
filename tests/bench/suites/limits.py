"""Input past each limit is refused quickly, with the limit stated, under a cap on memory."""

import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Command, Figure, tool

MEGABYTE = 1 << 20
MEMORY_CAP = 1024 * MEGABYTE
BAD_INPUT = 2
IPUZ = '{"kind": ["http://ipuz.org/crossword"], '


def repeated(bench: Bench, name: str, piece: bytes, times: int) -> Path:
    path = bench.scratch / name
    path.write_bytes(piece * times)
    return path


def zip_bomb(bench: Bench) -> Path:
    path = bench.scratch / "bomb.jpz"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("puzzle.xml", b" " * 65 * MEGABYTE)
    return path


def cases(bench: Bench) -> Iterator[tuple[str, Command, str]]:
    """Each one's name, its arguments, and the limit as its message should state it."""
    size = IPUZ + '"dimensions": {"width": 1000000, "height": 1000000}, "puzzle": []}'
    yield "new grid", ["new", "wide.ipuz", "--size", "101x100"], "100"
    yield "declared grid", ["info", bench.write("size.ipuz", [size])], "100"
    yield "text grid, many rows", ["info", repeated(bench, "tall.txt", b".\n", 15 * MEGABYTE)], "100"
    yield "text grid, one long row", ["info", repeated(bench, "long.txt", b".", 31 * MEGABYTE)], "100"
    yield "puzzle file", ["info", repeated(bench, "large.ipuz", b" ", 33 * MEGABYTE)], "32 MB"
    yield "unzipped puzzle", ["info", zip_bomb(bench)], "64 MB"
    yield "JSON nesting", ["info", bench.write("deep.ipuz", [IPUZ + '"a": ' + "[" * MEGABYTE])], "200"
    yield "XML nesting", ["info", bench.write("deep.jpz", ["<rectangular-puzzle>" + "<a>" * MEGABYTE])], "200"
    words: Command = ["match", "a", "--words"]
    yield "word list, size", [*words, repeated(bench, "large.txt", b"abcdefg\n", 33 * MEGABYTE)], "256 MB"
    yield "word list, entries", [*words, repeated(bench, "many.txt", b"abcdefgh;50\n", 10_000_001)], "10"
    yield "pattern", ["match", "?" * 257], "256"
    yield "queens", ["queens", "1000001"], "1000000"
    yield "queens to count", ["queens", "33", "--count"], "32"


def run(bench: Bench) -> Iterator[Figure]:
    capped: Command = [tool("prlimit", "util-linux"), f"--as={MEMORY_CAP}", bench.cwh]
    for name, arguments, limit in cases(bench):
        outcome = bench.run(["sh", "-c", 'exec "$@" 2>&1', "sh", *capped, *arguments], [BAD_INPUT])
        if limit not in outcome.output:
            sys.exit(f"{name}: the message does not state the limit: {outcome.output}")
        yield Figure(name, outcome.seconds * 1e3, "ms", at_most=2000)
