"""What a typed letter costs the window's own thread on the largest grid with long clues, and on a 15×15."""

import json
import os
import random
import statistics
import string
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from harness import Bench, Figure, tool
from suites.window import virtual_screen

CLUE_WORDS = "what a rather patient keeper of old lighthouses might say to <i>the</i> passing ships".split()
WORDS_PER_CLUE = 40
ENTRIES_TYPED = 6
QUIET_SECONDS = 0.1


def long_clued_puzzle(side: int, solved_rows: int) -> str:
    """An ipuz file whose entries have up to five letters."""
    chance = random.Random(side)

    def is_open(row: int, col: int) -> bool:
        return 0 <= row < side and 0 <= col < side and (row + col) % 6 != 5

    numbers: list[list[int | str]] = [[0 if is_open(row, col) else "#" for col in range(side)]
                                      for row in range(side)]
    clues: dict[str, list[tuple[int, str]]] = {"Across": [], "Down": []}
    number = 0
    for row, col in ((row, col) for row in range(side) for col in range(side) if is_open(row, col)):
        starts = [name for name, down, right in (("Across", 0, 1), ("Down", 1, 0))
                  if is_open(row + down, col + right) and not is_open(row - down, col - right)]
        if starts:
            numbers[row][col] = number = number + 1
        for name in starts:
            clues[name].append((number, " ".join(chance.choices(CLUE_WORDS, k=WORDS_PER_CLUE)) + " (2,3)"))
    answers = [["#" if cell == "#" else chance.choice(string.ascii_uppercase) for cell in row]
               for row in numbers]
    guesses = [answers[row] if row >= side - solved_rows else [""] * side for row in range(side)]
    return json.dumps({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
                       "title": "Long Clues", "dimensions": {"width": side, "height": side},
                       "puzzle": numbers, "solution": answers, "saved": guesses, "clues": clues})


def milliseconds_when_quiet(pid: int) -> float:
    """The processor time of the main thread, once it has stopped working."""
    last = -1.0
    while True:
        now = int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6
        if now - last < 0.5:
            return now
        last = now
        time.sleep(QUIET_SECONDS)


def cost_of_a_letter(bench: Bench, display: str, side: int, editing: bool) -> float:
    # A solved puzzle goes to Edit mode without a question.
    path = bench.write("keys.ipuz", [long_clued_puzzle(side, side if editing else side // 2)])
    home = os.fspath(bench.scratch / f"keys-{side}-{editing}")
    environment = bench.environment | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8",
                                       "XDG_DATA_HOME": home, "XDG_STATE_HOME": home}
    environment.setdefault("XDG_RUNTIME_DIR", os.fspath(bench.scratch))
    with subprocess.Popen([bench.programs / "crossword-helper", path], env=environment) as window:

        def send(*command: str) -> float:
            before = milliseconds_when_quiet(window.pid)
            subprocess.run([tool("xdotool", "xdotool"), *command], env=environment, check=True, timeout=60)
            return milliseconds_when_quiet(window.pid) - before

        try:
            send("search", "--sync", "--onlyvisible", "--name", "Long Clues", "windowfocus")
            send("key", "ctrl+e" if editing else "ctrl+l")
            costs = []
            for _ in range(ENTRIES_TYPED):
                costs += [send("key", letter) for letter in "eat"]
                send("key", "Tab")
        finally:
            window.kill()
    return statistics.median(costs)


def run(bench: Bench) -> Iterator[Figure]:
    with virtual_screen(bench.scratch) as (display, _):
        for mode in ("Solve", "Edit"):
            small, large = (cost_of_a_letter(bench, display, side, mode == "Edit") for side in (15, 100))
            yield Figure(f"{mode}: a letter, 100×100 to 15×15", large / small, "×",
                         f"{large:.0f} ms and {small:.0f} ms", at_most=3)
