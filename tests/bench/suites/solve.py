"""The share of letters that `cwh solve` gets right, from an empty grid and from a half-filled one."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import published
from harness import Bench, Figure

OWN_PUZZLES = Path(__file__).parents[3] / "resources" / "puzzles"
SIDES = (15, 21)
FEWEST_LETTERS = 5  # Some files have one letter in place of every answer.
SEED = 1
SURE = 0.9

Place = tuple[int, int]


@dataclass(frozen=True)
class Attempt:
    """The cells that were left to the solver: whether each is right, and its confidence."""

    cells: list[tuple[bool, float]]
    doubted: int
    seconds: float


def by_others() -> dict[str, list[Path]]:
    """Those with clues and answers; none without the reference folder."""
    reference = published.folder()
    if not reference:
        return {}
    folder = reference / "puzzles"
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    by_size: dict[str, list[Path]] = {}
    for name, facts in sorted(expected.items()):
        answered = len(set("".join(facts.get("solution") or ""))) > FEWEST_LETTERS
        if answered and facts.get("first_across_clue") and facts["width"] == facts["height"] in SIDES:
            by_size.setdefault(f"{facts['width']} × {facts['height']}", []).append(folder / "files" / name)
    return by_size


def attempt(bench: Bench, source: Path, filled: float, options: Sequence[str] = ()) -> Attempt:
    """Solves a copy that has no answers, and a seeded share of them as guesses."""
    rows = json.loads(bench.run([bench.cwh, "info", source, "--json"]).output)["solution"]
    answers = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)
               if letter.isalnum()}
    known: set[Place] = set(random.Random(SEED).sample(sorted(answers), int(filled * len(answers))))

    copy = bench.scratch / "solve.ipuz"
    copy.unlink(missing_ok=True)
    bench.run([bench.cwh, "convert", source, copy])
    whole = json.loads(copy.read_text(encoding="utf-8"))
    kept = ("version", "kind", "dimensions", "block", "empty", "puzzle", "clues")
    puzzle = {key: whole[key] for key in kept if key in whole}
    puzzle["saved"] = [[letter if (r, c) in known else "" for c, letter in enumerate(row)]
                       for r, row in enumerate(rows)]
    copy.write_text(json.dumps(puzzle), encoding="utf-8")

    solved = bench.run([bench.cwh, "solve", copy, "--json", *options])
    beliefs = {(cell["row"], cell["col"]): cell for cell in json.loads(solved.output)["cells"]}
    cells = [(beliefs[at]["letter"] == answers[at], beliefs[at]["confidence"])
             for at in answers.keys() - known]
    return Attempt(cells, sum(beliefs[at]["doubtful"] for at in known), solved.seconds)


def percent_right(cells: list[tuple[bool, float]]) -> float:
    return 100 * sum(right for right, _ in cells) / max(len(cells), 1)


def figures(bench: Bench, name: str, sources: list[Path]) -> Iterator[Figure]:
    for start, filled in (("empty", 0.0), ("half filled", 0.5)):
        attempts = [attempt(bench, source, filled) for source in sources]
        cells = [cell for one in attempts for cell in one.cells]
        sure = [cell for cell in cells if cell[1] >= SURE]
        shares = " ".join(f"{percent_right(one.cells):.0f}" for one in attempts)
        yield Figure(f"{name}, {start}", percent_right(cells), "%",
                     f"of {len(cells)} letters; each: {shares}")
        yield Figure("  of those called 90% sure", percent_right(sure), "%", f"of {len(sure)} letters")
        if filled:
            yield Figure("  right guesses doubted", sum(one.doubted for one in attempts), "")
        yield Figure("  the slowest", max(one.seconds for one in attempts), "s")


def run(bench: Bench) -> Iterator[Figure]:
    yield from figures(bench, "shipped", sorted(OWN_PUZZLES.glob("*.ipuz")))
    for size, sources in by_others().items():
        yield from figures(bench, f"published {size}", sources)
