"""How well and how fast `cwh` scans published pages, our own spoiled printouts and sudokus."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import printed_pages
import published
from harness import Bench, Figure, tool
from printed_pages import Clues, Contents

OWN_PUZZLES = Path(__file__).parents[3] / "resources" / "puzzles"
# OCR cannot tell these apart, and neither does a solver.
PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass(frozen=True)
class Scan:
    contents: Contents
    seconds: float


def scan(bench: Bench, picture: Path) -> Scan:
    """The seconds are elapsed time. A refusal gives empty contents."""
    out = bench.scratch / "scanned.ipuz"
    out.unlink(missing_ok=True)
    start = time.monotonic()
    bench.run([bench.cwh, "scan", picture, "-o", out], statuses=(0, 2))
    seconds = time.monotonic() - start
    return Scan(Contents.read(out) if out.exists() else Contents([], [], {}), seconds)


def clues_right(found: Clues, true: Clues, strictly: bool = False) -> list[bool]:
    def form(text: str) -> str:
        return text if strictly else text.translate(PLAIN_PUNCTUATION)

    return [form(found.get(heading, {}).get(int(number), "")) == form(text)
            for heading, clues in true.items() for number, text in clues.items()]


def share(name: str, right: list[bool], at_least: float) -> Figure:
    return Figure(name, 100 * sum(right) / len(right), "%", f"{sum(right)} of {len(right)}", at_least)


def exactness(name: str, scans: list[tuple[Scan, Contents]]) -> Iterator[Figure]:
    yield share(f"{name}: grids", [got.contents.rows == true.rows for got, true in scans], 95)
    yield share(f"{name}: clues",
                [right for got, true in scans for right in clues_right(got.contents.clues, true.clues)], 90)


def own_printouts(bench: Bench, sources: list[Path]) -> Iterator[Figure]:
    pdf, jpeg = bench.scratch / "printed.pdf", bench.scratch / "printed.jpg"
    pdfs, photographs = [], []
    for turn, source in enumerate(sources):
        printed_pages.print_page(bench, source, turn, pdf)
        printed_pages.photograph(bench, pdf, turn, jpeg)
        pdfs.append((scan(bench, pdf), Contents.read(source)))
        photographs.append((scan(bench, jpeg), Contents.read(source)))
    yield from exactness("printed PDFs", pdfs)
    yield Figure("  the slowest", max(got.seconds for got, _ in pdfs), "s", at_most=2)
    yield from exactness("spoiled printouts", photographs)
    yield Figure("  the slowest", max(got.seconds for got, _ in photographs), "s", at_most=8)

    printed_pages.print_page(bench, sources[0], 0, pdf)
    printed_pages.photograph(bench, pdf, 0, jpeg)
    bench.run([tool("convert", "imagemagick"), jpeg, "-resize", "3000x4000!", jpeg])
    yield Figure("12 megapixels", scan(bench, jpeg).seconds, "s", at_most=8)
    yield Figure("  peak memory", bench.peak_megabytes([bench.cwh, "scan", jpeg, "-o", "scanned.ipuz"]), "MB",
                 at_most=500)


def published_pictures(bench: Bench, folder: Path) -> Iterator[Figure]:
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    scans = [(scan(bench, folder / name).contents, facts)
             for name, facts in expected.items() if "rows" in facts]
    yield share("published: grids", [got.rows == facts["rows"] for got, facts in scans], 100)
    yield share("published: clues", [right for got, facts in scans
                                     for right in clues_right(got.clues, facts.get("clues", {}), True)], 100)
    sudokus = map(str.split, (folder / "sudoku" / "expected.tsv").read_text(encoding="utf-8").splitlines())
    readings = [(bench.run([bench.cwh, "sudoku", "scan", folder / "sudoku" / name], (0, 2)).output, digits)
                for name, digits in sudokus]
    yield share("sudoku photographs", [read.strip() == digits for read, digits in readings], 90)


def run(bench: Bench) -> Iterator[Figure]:
    reference = published.folder()
    boards = sorted((reference / "clues" / "boards").glob("*.ipuz")) if reference else []
    with bench.all_cores():
        if reference:
            yield from published_pictures(bench, reference / "pictures")
        yield from own_printouts(bench, boards + sorted(OWN_PUZZLES.glob("*.ipuz")))
