"""Reads and checks the project's own data: scores, entries, cues and lists. See docs/dictionary.md."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from .spelling import grid_form
from .text_files import Line, lines

DROPPED = 0
_SCORES = range(DROPPED, 101)
_FAVOURS = range(1, 5)
_LONGEST_CUE = 100


@dataclass(frozen=True)
class Listed:
    spelling: str
    line: Line


@dataclass(frozen=True)
class Scored(Listed):
    score: int


@dataclass(frozen=True)
class Cued(Listed):
    favour: int
    cues: tuple[str, ...]


_Item = TypeVar("_Item", bound=Listed)


class Editorial:
    """Each table is keyed by grid form. Raises ValueError at a malformed, repeated or conflicting line."""

    def __init__(self, root: Path) -> None:
        scored = lines(*sorted(root.glob("scores/*.tsv")), *sorted(root.glob("entries/*.tsv")))
        self.scores = _by_grid_form(map(_scored, scored))
        self.cues = _by_grid_form(map(_cued, lines(*sorted(root.glob("cues/*.tsv")))))
        self.caps = _by_grid_form(_caps(root / "lists/caps.txt"))
        self.allowed = _by_grid_form(_words(root / "lists/offensive-allow.txt"))
        self.denied = _by_grid_form(_words(root / "lists/offensive-deny.txt"))

        _forbid_both(self.allowed, self.denied, "is denied")
        dropped = {grid: item for grid, item in self.scores.items() if item.score == DROPPED}
        _forbid_both(self.cues, dropped, "is dropped")
        exceeded = {
            grid: cap for grid, cap in self.caps.items() if self.scores.get(grid, cap).score > cap.score
        }
        _forbid_both(self.scores, exceeded, "has a lower cap")


def _by_grid_form(items: Iterator[_Item]) -> dict[str, _Item]:
    table: dict[str, _Item] = {}
    for item in items:
        earlier = table.setdefault(item.line.grid_form(item.spelling), item)
        if earlier is not item:
            raise item.line.error(f"{item.spelling!r} repeats {earlier.spelling!r} at {earlier.line.place}")
    return table


def _forbid_both(first: Mapping[str, Listed], second: Mapping[str, Listed], conflict: str) -> None:
    for grid, item in first.items():
        if grid in second:
            raise item.line.error(f"{item.spelling!r} {conflict} at {second[grid].line.place}")


def _scored(line: Line) -> Scored:
    spelling, score = line.fields("spelling", "score")
    return Scored(spelling, line, line.whole_number("score", score, _SCORES))


def _cued(line: Line) -> Cued:
    spelling, favour, joined = line.fields("spelling", "favour", "cues")
    cues = tuple(cue.strip() for cue in joined.split("|"))
    for place, cue in enumerate(cues):
        if not re.search(r"[^\W_]", cue) or not cue.isprintable() or len(cue) > _LONGEST_CUE:
            raise line.error(f"cue {place + 1} is not plain text of 1 to {_LONGEST_CUE} characters")
        if cue in cues[:place]:
            raise line.error(f"the cue {cue!r} is repeated")
        if grid_form(cue) == line.grid_form(spelling):
            raise line.error(f"the cue {cue!r} is the entry itself")
    return Cued(spelling, line, line.whole_number("favour", favour, _FAVOURS), cues)


def _words(path: Path) -> Iterator[Listed]:
    """Items are separated by white space, and "_" stands for a space."""
    return (Listed(item.replace("_", " "), line) for line in lines(path) for item in line.text.split())


def _caps(path: Path) -> Iterator[Scored]:
    """Each item takes the score of the "[30]" heading above it."""
    score = None
    for item in _words(path):
        if item.spelling.startswith("["):
            score = item.line.whole_number("cap", item.spelling.strip("[]"), _SCORES)
        elif score is None:
            raise item.line.error(f"{item.spelling!r} comes before the first cap")
        else:
            yield Scored(item.spelling, item.line, score)
