"""The input and output of Qxw's batch mode."""

import re
from collections.abc import Mapping, Sequence

from verify_fill import slots, spell

FILLED = 0
IMPOSSIBLE = 4


def make_deck(rows: Sequence[str]) -> str:
    """One line of cell names per entry, with duplicates refused and no randomness."""
    lines = [".UNIQUE 1", ".RANDOM 0"]
    for slot in slots(rows):
        names = " ".join(f"r{r}c{c}" for r, c in slot)
        pattern = spell(rows, slot)
        lines.append(f"{names} ={pattern}" if pattern.strip(".") else names)
    return "\n".join(lines) + "\n"


def qxw_list(scores: Mapping[str, int]) -> str:
    """Qxw reads `WORD SCORE` lines, where the score is a base-10 logarithm of a weight."""
    return "".join(f"{word} {(score - 60) / 20:g}\n" for word, score in scores.items())


def read_fill(rows: Sequence[str], output: str) -> list[str]:
    """Write the `W<n> WORD` lines of Qxw's standard output into the grid the deck came from."""
    words = {int(n): word for n, word in re.findall(r"^W(\d+) ([A-Z]+)$", output, re.MULTILINE)}
    cells = [list(row) for row in rows]
    for n, slot in enumerate(slots(rows)):
        if len(words.get(n, "")) != len(slot):
            raise ValueError(f"Qxw's output has no word of {len(slot)} letters for W{n}")
        for (r, c), letter in zip(slot, words[n]):
            cells[r][c] = letter
    return ["".join(row) for row in cells]
