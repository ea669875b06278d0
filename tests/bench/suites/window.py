"""How soon the window shows the sample and a large library, and the memory that it holds."""

import json
import mmap
import os
import random
import re
import statistics
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import Bench, Figure, tool

# A run of the selected cell's yellow, as the frame buffer stores it. Only a painted grid has it.
SELECTED_CELL = re.compile(rb"\x5e\xd9\xff.\x5e\xd9\xff.\x5e\xd9\xff", re.DOTALL)
# Blocks and open cells in turn, three pixels each. Only the library's small grids have it.
SMALL_GRID = re.compile(rb"(?:\x3a\x2a\x25.){3}(?:(?:\xff\xff\xff.){3}(?:\x3a\x2a\x25.){3}){3}", re.DOTALL)
LIBRARY_PUZZLES = 5000
LAUNCHES = 7
PATIENCE_SECONDS = 20


@contextmanager
def virtual_screen(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    """The display's name and its frame buffer."""
    command = [tool("Xvfb", "xvfb"), "-displayfd", "1", "-noreset", "-fbdir", str(folder)]
    with subprocess.Popen([*command, "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            display = f":{int(server.stdout.readline())}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        finally:
            server.terminate()


def wait_for(picture: re.Pattern[bytes], screen: mmap.mmap, showing: bool = True) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while bool(picture.search(screen)) != showing:
        if time.monotonic() > deadline:
            sys.exit("The window did not show what was expected.")
        time.sleep(0.01)


def launch(bench: Bench, display: str, screen: mmap.mmap, library: bool) -> tuple[float, float, float]:
    """Milliseconds to the painted grid, peak megabytes a second later, and milliseconds to the library."""
    wait_for(SELECTED_CELL, screen, showing=False)
    environment = bench.environment | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
    environment.setdefault("XDG_RUNTIME_DIR", os.fspath(bench.scratch))
    start = time.monotonic()
    with subprocess.Popen([bench.programs / "crossword-helper"], env=environment) as window:
        try:
            wait_for(SELECTED_CELL, screen)
            elapsed = time.monotonic() - start
            time.sleep(1)
            peak = Path(f"/proc/{window.pid}/status").read_text().split("VmHWM:")[1].split()[0]
            return elapsed * 1000, int(peak) / 1024, open_library(environment, screen) if library else 0
        finally:
            window.kill()


def open_library(environment: dict[str, str], screen: mmap.mmap) -> float:
    """Milliseconds from the key to the painted rows."""
    xdotool = tool("xdotool", "xdotool")
    focus = [xdotool, "search", "--onlyvisible", "--name", "Crossword Helper", "windowfocus", "--sync"]
    subprocess.run([*focus, "sleep", "0.3"], env=environment, check=True)
    start = time.monotonic()
    subprocess.run([xdotool, "key", "--delay", "0", "ctrl+j"], env=environment, check=True)
    wait_for(SMALL_GRID, screen)
    return (time.monotonic() - start) * 1000


def add_puzzles(bench: Bench) -> None:
    """Lattices of 15×15 random letters."""
    folder = bench.scratch / "puzzles"
    folder.mkdir()
    letters = random.Random(1)
    for number in range(LIBRARY_PUZZLES):
        rows = [["#" if row % 2 and col % 2 else letters.choice(string.ascii_uppercase) for col in range(15)]
                for row in range(15)]
        starts = {"Across": [1, *range(9, 16)], "Down": list(range(1, 9))}
        (folder / f"{number}.ipuz").write_text(json.dumps({
            "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
            "title": f"Lattice {number}", "author": f"Setter {number % 97}",
            "dimensions": {"width": 15, "height": 15}, "solution": rows,
            "puzzle": [["#" if cell == "#" else 0 for cell in row] for row in rows],
            "clues": {way: [[at, f"{way} {at} of {number}"] for at in ats] for way, ats in starts.items()}}))
    bench.run([bench.cwh, "library", "add", folder], statuses=[0])


def run(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.scratch) as (display, screen):
        times, sizes, _ = zip(*(launch(bench, display, screen, False) for _ in range(LAUNCHES)))
        yield Figure("launch to painted sample", statistics.median(times), "ms", at_most=300)
        yield Figure("peak resident memory", max(sizes), "MB", at_most=100)
        # A library of its own, which the other suites do not see.
        bench = Bench(bench.programs, bench.scratch / "library")
        bench.scratch.mkdir(mode=0o700)
        add_puzzles(bench)
        times, _, views = zip(*(launch(bench, display, screen, True) for _ in range(LAUNCHES)))
    yield Figure("launch, with 5,000 puzzles", statistics.median(times), "ms", at_most=300)
    yield Figure("library view of 5,000 puzzles", statistics.median(views), "ms", at_most=500)
