"""Prints puzzles in several layouts and fonts, and spoils the pages as a phone's camera would."""

import html
import json
import math
import os
import random
import re
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, tool

FONTS = ("Liberation Serif", "Liberation Sans", "DejaVu Serif", "DejaVu Sans Condensed", "Nimbus Sans Narrow",
         "C059", "P052")
BLOCKS = ("#000", "#222", "#8a8a8a", "#000", "#27508f")
NUMBERS = ("<b>{}</b>", "<b>{}.</b>", "<span>{}</span>")
# The first is the program's own; the others are style sheets for a browser.
LAYOUTS = {
    "own": "",
    "below": "table {margin: 0 auto 4mm} main {columns: 4}",
    "above": "body {display: flex; flex-direction: column} table {order: 1; margin: 4mm 0 0 auto}"
             "main {columns: 4; column-rule: 0.3pt solid}",
    "paired": "table {margin-bottom: 4mm} main {display: flex; gap: 5mm} section {flex: 1; columns: 2}",
    "beside": "@page {size: A4 landscape} table {float: right; margin-left: 6mm} main {columns: 3}",
}
STYLE = """@page {size: A4; margin: 14mm} body {margin: 0; line-height: 1.15}
h1 {font-size: 17pt; margin: 0 0 3mm}
table {border-collapse: collapse} td {border: 0.7pt solid; padding: 0; font-size: 6pt; vertical-align: top}
h2 {font-size: 1.1em; margin: 1mm 0; break-after: avoid}
p {display: flex; margin: 0 0 1pt; break-inside: avoid}
p > :first-child {flex: none; width: 1.7em; margin-right: 0.5em; text-align: right}
* {print-color-adjust: exact}"""
BROWSER_FLAGS = ("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
                 "--no-pdf-header-footer")
LONG_SIDES = (2400, 3000, 2700, 4000)
GRID_MILLIMETRES = 112
MOST_TILT_DEGREES = 7

Clues = dict[str, dict[int, str]]


@dataclass(frozen=True)
class Contents:
    """What a scan should give back."""

    rows: list[str]
    numbers: list[list[str]]
    clues: Clues

    @classmethod
    def read(cls, ipuz: Path) -> "Contents":
        """The clues are plain text, without enumerations."""
        whole = json.loads(ipuz.read_text(encoding="utf-8"))
        cells = [[cell["cell"] if isinstance(cell, dict) else cell for cell in row]
                 for row in whole["puzzle"]]
        clues: Clues = {}
        for heading, listed in whole.get("clues", {}).items():
            pairs = ((clue["number"], clue.get("clue", "")) if isinstance(clue, dict) else clue
                     for clue in listed)
            clues[heading.lower()] = {int(number): plain(text) for number, text in pairs}
        return cls(["".join("#" if cell in ("#", None) else "." for cell in row) for row in cells],
                   [[str(cell or "").strip("#") for cell in row] for row in cells], clues)


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"</?\w+>", "", markup)).strip()


def entry_length(contents: Contents, heading: str, number: int) -> int:
    row = next(r for r, numbers in enumerate(contents.numbers) if str(number) in numbers)
    col = contents.numbers[row].index(str(number))
    line = contents.rows[row][col:] if heading == "across" else "".join(r[col] for r in contents.rows[row:])
    return len(line.partition("#")[0])


def web_page(contents: Contents, layout: str, turn: int) -> str:
    def clue(heading: str, number: int, text: str) -> str:
        enumeration = f" ({entry_length(contents, heading, number)})" if turn % 2 else ""
        label = NUMBERS[turn % len(NUMBERS)].format(number)
        return f"<p>{label}<span>{html.escape(text)}{enumeration}</span></p>"

    side = GRID_MILLIMETRES / max(len(contents.rows), len(contents.rows[0]))
    block = f"<td style='background: {BLOCKS[turn // len(LAYOUTS) % len(BLOCKS)]}'>"
    grid = "".join("<tr>" + "".join(block if cell == "#" else f"<td>{number}" for cell, number in zip(*row))
                   for row in zip(contents.rows, contents.numbers))
    lists = "".join(f"<section><h2>{heading.upper() if turn % 3 else heading.title()}</h2>"
                    f"{''.join(clue(heading, *item) for item in clues.items())}</section>"
                    for heading, clues in contents.clues.items())
    return (f"<!doctype html><meta charset=utf-8><style>{STYLE} {LAYOUTS[layout]} "
            f"body {{font-family: '{FONTS[turn % len(FONTS)]}'; font-size: 8pt}} "
            f"td {{width: {side}mm; height: {side}mm; box-sizing: border-box}}</style>"
            f"<h1>Crossword No. {turn + 1}</h1><table>{grid}</table><main>{lists}</main>")


def print_page(bench: Bench, ipuz: Path, turn: int, pdf: Path) -> None:
    """Each turn has another layout, font and kind of block."""
    layout = list(LAYOUTS)[turn % len(LAYOUTS)]
    if layout == "own":
        bench.run([bench.cwh, "convert", ipuz, pdf, *(["--save-ink"] if turn % 2 else [])], statuses=[0])
        return
    page = bench.write("page.html", [web_page(Contents.read(ipuz), layout, turn)])
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    bench.run([tool("chromium", "chromium"), *BROWSER_FLAGS, *as_root, f"--print-to-pdf={pdf}",
               f"--user-data-dir={bench.scratch / 'browser'}", page], statuses=[0])


def tilted_corners(width: int, height: int, chance: random.Random) -> str:
    """Each corner of the page, followed by where it lands."""
    angle = math.radians(chance.uniform(-MOST_TILT_DEGREES, MOST_TILT_DEGREES))
    pairs = []
    for x, y in ((0, 0), (width, 0), (width, height), (0, height)):
        dx, dy = ((at - side / 2) * 0.88 + chance.uniform(-0.03, 0.03) * side
                  for at, side in ((x, width), (y, height)))
        pairs.append(f"{x},{y} {width / 2 + dx * math.cos(angle) - dy * math.sin(angle):.0f},"
                     f"{height / 2 + dx * math.sin(angle) + dy * math.cos(angle):.0f}")
    return " ".join(pairs)


def photograph(bench: Bench, pdf: Path, turn: int, jpeg: Path) -> None:
    """The first page on a desk: tilted, tinted, lit unevenly, blurred, noisy and compressed."""
    chance = random.Random(turn)
    long_side = LONG_SIDES[turn % len(LONG_SIDES)]
    bench.run([tool("pdftoppm", "poppler-utils"), "-singlefile", "-scale-to", str(long_side), pdf, "page"])
    with (bench.scratch / "page.ppm").open("rb") as page:
        width, height = map(int, page.read(32).split()[1:3])
    tint = ["+level-colors", "#24221f,#f4eede"]
    tilt = ["-virtual-pixel", "background", "-background", "#6b5138", "-filter", "point",
            "-distort", "Perspective", tilted_corners(width, height, chance)]
    shade = ["(", "-size", "3x3", "xc:", "+noise", "Random", "-channel", "G", "-separate", "+channel",
             "+level", "50%,100%", "-filter", "triangle", "-resize", f"{width}x{height}!", ")",
             "-compose", "multiply", "-composite"]
    blur = ["-blur", f"0x{chance.uniform(0.6, 1.3) * long_side / 3000:.2f}"]
    grain = ["-compose", "over", "(", "-size", "256x256", "xc:gray50", "-attenuate", "0.3",
             "+noise", "Gaussian", "-write", "mpr:grain", "+delete", "-size", f"{width}x{height}",
             "tile:mpr:grain", ")", "-compose", "overlay", "-composite"]
    bench.run([tool("convert", "imagemagick"), "-seed", str(turn), "page.ppm", *tint, *tilt, *shade, *blur,
               *grain, "-quality", str(chance.randint(60, 85)), jpeg], statuses=[0])
