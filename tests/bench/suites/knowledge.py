"""What the dictionary knows, measured on published clues and puzzles: ranking, solving, coverage, fills."""

import json
import statistics
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import published
from harness import Bench, Figure
from published import Board

from . import clues, solve, window

CLEAN_SCORE = 40
LONG = 9
LONGEST_STRANGER = 5
FILL_OPTIONS = ("--json", "--seed", "1", "--improve", "3", "--timeout", "10")
THEMED_DAYS = ("monday", "tuesday", "wednesday")
THEMELESS_DAYS = ("friday", "saturday")


def percent(name: str, verdicts: Sequence[bool], at_least: float | None = None,
            at_most: float | None = None) -> Figure:
    return Figure(name, 100 * statistics.mean(verdicts), "%", f"of {len(verdicts):,}", at_least, at_most)


def ranking(bench: Bench, folder: Path) -> Iterator[Figure]:
    daily, quick = (published.clues(folder / name) for name in ("dev.tsv", "quick-dev.tsv"))
    alternate = ["".join("?" if place % 2 else letter for place, letter in enumerate(answer))
                 for _, answer in daily]
    cases = (
        ("given the length", daily, [len(answer) * "?" for _, answer in daily], 25, 50),
        ("given every second letter", daily, alternate, 78, 93),
        ("given nothing", daily, ["*"] * len(daily), None, None),
        ("quick clues", quick, ["*"] * len(quick), 44, 75),
    )
    for given, asked, patterns, first, in_ten in cases:
        batch = bench.write("clues.tsv", (f"{clue}\t{known}" for (clue, _), known in zip(asked, patterns)))
        answered = bench.run([bench.cwh, "clue", "--batch", batch, "--limit", "10"])
        pairs = [(answer, line.split()) for (_, answer), line in zip(asked, answered.output.splitlines())]
        yield percent(f"{given}: first", [answer in found[:1] for answer, found in pairs], first)
        yield percent("  in the first ten", [answer in found for answer, found in pairs], in_ten)
        yield Figure("  a clue", 1000 * answered.seconds / len(asked), "ms", at_most=clues.MOST_MILLISECONDS)


def solving(bench: Bench, boards: Sequence[Board]) -> Iterator[Figure]:
    cells = [cell for board in boards for cell in solve.attempt(bench, board.path, 0).cells]
    yield percent("letters solved from empty", [right for right, _ in cells], 82)
    yield percent("  of those called 90% sure", [right for right, sure in cells if sure >= solve.SURE], 97)


def coverage(bench: Bench, boards: Sequence[Board], clean: set[str], usual: set[str]) -> Iterator[Figure]:
    answers = [answer for board in boards for answer in published.entries(board.rows)]
    listed = set(bench.run([bench.cwh, "match", "*"]).output.split())
    defined = {answer for answer in set(answers) if bench.run([bench.cwh, "define", answer]).output}
    yield percent("answers in the dictionary", [answer in listed for answer in answers], 91)
    yield percent("  that score 40 or more", [answer in clean for answer in answers], 75)
    long_answers = [answer for answer in answers if len(answer) >= LONG]
    yield percent("  the same, of 9 letters and up", [answer in clean for answer in long_answers], 50)
    yield percent("  with a definition or a cue", [answer in defined for answer in answers], 80)
    short = [word not in usual for word in clean if 3 <= len(word) <= LONGEST_STRANGER]
    yield percent("strangers among clean short entries", short, at_most=12)


def filling(bench: Bench, name: str, grids: Sequence[list[str]], usual: set[str],
            goal: int) -> Iterator[Figure]:
    """Only what the fill chose is judged."""
    fills: list[tuple[int, int]] = []
    for rows in grids:
        grid = bench.write("grid.txt", rows)
        result = json.loads(bench.run([bench.cwh, "fill", grid, *FILL_OPTIONS], (0, 1, 3)).output)
        if result["status"] == "filled":
            chosen = Counter(published.entries(result["rows"])) - Counter(published.entries(rows))
            strangers = [word for word in chosen if len(word) <= LONGEST_STRANGER and word not in usual]
            fills.append((result["min_score"], len(strangers)))
    clean = [strangers for least, strangers in fills if least >= CLEAN_SCORE]
    detail = f"of {len(grids)}; {len(fills)} filled"
    yield Figure(f"{name} grids filled cleanly", len(clean), "", detail, at_least=goal)
    yield Figure("  and with at most one stranger", sum(count <= 1 for count in clean), "", at_least=goal)
    yield Figure("  strangers in a filled grid", statistics.mean(count for _, count in fills), "", at_most=1)


def run(bench: Bench) -> Iterator[Figure]:
    data = bench.programs.parent / "share" / "crossword-helper"
    size = sum(path.stat().st_size for path in data.rglob("*") if path.is_file())
    yield Figure("installed data", size / 1e6, "MB", at_most=216)
    yield from window.run(bench)

    reference = published.folder()
    if not reference:
        print("The other figures need CWH_REFERENCE_DIR.", file=sys.stderr)
        return
    folder = reference / "clues"
    boards = [Board.read(bench, path) for path in sorted(folder.glob("boards/*.ipuz"))]
    clean = set(bench.run([bench.cwh, "match", "*", "--min-score", str(CLEAN_SCORE)]).output.split())
    usual = published.archived_answers(folder / "archive.tsv.gz")
    yield from ranking(bench, folder)
    yield from coverage(bench, boards, clean, usual)
    with bench.all_cores():
        yield from solving(bench, boards)
        themed = [board.emptied(LONG) for board in boards if board.day in THEMED_DAYS]
        yield from filling(bench, "themed", themed, usual, 10)
        themeless = [board.emptied(None) for board in boards if board.day in THEMELESS_DAYS]
        yield from filling(bench, "themeless", themeless, usual, 5)
