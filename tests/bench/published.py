"""Reads the published clues and puzzles under $CWH_REFERENCE_DIR, which are for measuring only."""

import gzip
import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import Bench


def folder() -> Path | None:
    reference = os.environ.get("CWH_REFERENCE_DIR")
    return Path(reference).resolve() if reference else None


def clues(path: Path) -> list[tuple[str, str]]:
    """Clues with their answers."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [(clue, answer) for clue, _, answer in (line.partition("\t") for line in lines)]


def archived_answers(path: Path) -> set[str]:
    with gzip.open(path, "rt", encoding="utf-8") as archive:
        return {line.split("\t")[1] for line in archive}


def entries(rows: Sequence[str]) -> Iterator[str]:
    for line in (*rows, *map("".join, zip(*rows))):
        yield from re.findall(r"[^#]{2,}", line)


@dataclass(frozen=True)
class Board:
    path: Path
    rows: list[str]

    @classmethod
    def read(cls, bench: Bench, path: Path) -> "Board":
        return cls(path, json.loads(bench.run([bench.cwh, "info", path, "--json"]).output)["solution"])

    @property
    def day(self) -> str:
        return self.path.name.partition("-")[0]

    def emptied(self, kept_from: int | None) -> list[str]:
        """The blocks, and the across answers of so many letters or more."""
        def kept(answer: re.Match[str]) -> str:
            return answer[0] if kept_from and len(answer[0]) >= kept_from else "." * len(answer[0])

        return [re.sub(r"[^#]+", kept, row) for row in self.rows]
