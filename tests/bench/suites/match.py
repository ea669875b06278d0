"""Pattern matching beside grep and ripgrep, on the same words."""

import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

import patterns
from harness import Bench, Figure, tool

BATCH_SIZE = 2000
PEER_SAMPLE = 40
SPEED_UP_GOALS = (
    ("fixed length", patterns.fixed, 100),
    ("prefix, AB*", patterns.prefix, 20),
    ("suffix, *AB", patterns.suffix, 20),
    ("infix, *AB*", patterns.infix, 20),
    ("both ends, A*B", patterns.both_ends, 20),
)
FRAME_MILLISECONDS = 16
HARD_PATTERNS = (
    "*", "*a*a*a*a*a*a*b", "/???????", "*e*e*e*", "+@+#+@+#+", "*1*1*", "*1*2*1*2*", "*1*2*3*3*2*1*",
    "/aeinrst???", "/qz*", "/e*", "*/retains", "*/abcdefghijklmnopqrstuvwxyz", "*[^e]*s & /ae*", "*s (3,5)",
)


def peers() -> dict[str, list[str]]:
    return {"grep": [tool("grep", "grep"), "-E"], "ripgrep": [tool("rg", "ripgrep"), "--no-unicode", "-j1"]}


def regular_expression(pattern: str) -> str:
    """Written as a practised user of grep would: no `.*` at either end."""
    anchored = f"^{pattern}$".removeprefix("^*").removesuffix("*$")
    return anchored.replace("?", ".").replace("*", ".*")


def peer_seconds(bench: Bench, words: Path, counts: dict[str, str]) -> float:
    """The mean time of whichever peer is faster on each pattern, start-up left out."""
    nothing = bench.write("nothing.txt", [])
    times: dict[str, list[float]] = {pattern: [] for pattern in counts}
    for name, peer in peers().items():
        for pattern, count in counts.items():
            # Start-up is most of a peer's run and drifts with the machine's load, so it is timed each time.
            start_up = bench.best([*peer, "-c", "A", nothing], runs=3).seconds
            run = bench.best([*peer, "-c", regular_expression(pattern), words], runs=3)
            if run.output.strip() != count:
                sys.exit(f"{pattern}: cwh counts {count}, {name} {run.output.strip()}")
            times[pattern].append(run.seconds - start_up)
    return statistics.mean(min(by_peer) for by_peer in times.values())


def speed_ups(bench: Bench, words: Path) -> Iterator[Figure]:
    for name, shape, goal in SPEED_UP_GOALS:
        ours = bench.batch(bench.word_list, patterns.sample(shape, bench.scores, BATCH_SIZE))
        rows = [line.split("\t") for line in ours.output.splitlines()[:PEER_SAMPLE]]
        theirs = peer_seconds(bench, words, {row[0]: row[1] for row in rows})
        detail = f"{ours.seconds * 1e6:.1f} µs against {theirs * 1e6:.0f} µs"
        yield Figure(name, theirs / ours.seconds, "×", detail, at_least=goal)


def hard_patterns(bench: Bench) -> Iterator[Figure]:
    for pattern in HARD_PATTERNS:
        yield Figure(pattern, bench.batch(bench.word_list, [pattern]).seconds * 1e3, "ms",
                     at_most=FRAME_MILLISECONDS)


def whole_process(bench: Bench, words: Path) -> Iterator[Figure]:
    runs = 50
    theirs, name = min((bench.best([*peer, regular_expression("?ELLO"), words], runs).seconds, name)
                       for name, peer in peers().items())
    sources: dict[str, list[str]] = {"shipped list": [], "--words": ["--words", str(bench.word_list)]}
    for source, options in sources.items():
        ours = bench.best([bench.cwh, "match", "?ello", *options], runs).seconds
        detail = f"{ours * 1e3:.1f} ms against {name}'s {theirs * 1e3:.1f} ms"
        yield Figure(f"whole process, {source}", ours / theirs, "×", detail, at_most=3)


def run(bench: Bench) -> Iterator[Figure]:
    words = bench.write("words.txt", bench.scores)
    yield from speed_ups(bench, words)
    yield from hard_patterns(bench)
    yield from whole_process(bench, words)
