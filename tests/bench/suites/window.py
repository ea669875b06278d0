"""How soon the window shows the sample, and the memory that it then holds."""

import mmap
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import Bench, Figure, tool

# A run of the selected cell's yellow, as the frame buffer stores it. Only a painted grid has it.
SELECTED_CELL = re.compile(rb"\x5e\xd9\xff.\x5e\xd9\xff.\x5e\xd9\xff", re.DOTALL)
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


def wait_for_grid(screen: mmap.mmap, showing: bool) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while bool(SELECTED_CELL.search(screen)) != showing:
        if time.monotonic() > deadline:
            sys.exit("The window did not show the sample.")
        time.sleep(0.01)


def launch(bench: Bench, display: str, screen: mmap.mmap) -> tuple[float, float]:
    """Milliseconds to the painted grid, and peak megabytes a second later."""
    wait_for_grid(screen, showing=False)
    environment = bench.environment | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
    environment.setdefault("XDG_RUNTIME_DIR", os.fspath(bench.scratch))
    start = time.monotonic()
    with subprocess.Popen([bench.programs / "crossword-helper"], env=environment) as window:
        try:
            wait_for_grid(screen, showing=True)
            elapsed = time.monotonic() - start
            time.sleep(1)
            peak = Path(f"/proc/{window.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        finally:
            window.kill()
    return elapsed * 1000, int(peak) / 1024


def run(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.scratch) as (display, screen):
        times, sizes = zip(*(launch(bench, display, screen) for _ in range(LAUNCHES)))
    yield Figure("launch to painted sample", statistics.median(times), "ms", at_most=300)
    yield Figure("peak resident memory", max(sizes), "MB", at_most=100)
