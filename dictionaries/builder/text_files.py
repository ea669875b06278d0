"""Reads the plain-text data line by line, so that an error can name its file and line."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .spelling import grid_form


@dataclass(frozen=True)
class Line:
    path: Path
    number: int
    text: str

    @property
    def place(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}:{self.number}"

    def error(self, cause: str) -> ValueError:
        return ValueError(f"{self.place}: {cause}")

    def fields(self, *names: str) -> list[str]:
        fields = self.text.split("\t")
        if len(fields) != len(names):
            raise self.error(f"expected {len(names)} fields with tabs between them: {', '.join(names)}")
        return fields

    def grid_form(self, spelling: str) -> str:
        grid = grid_form(spelling)
        if grid is None or spelling != " ".join(spelling.split()):
            raise self.error(f"{spelling!r} cannot be an entry")
        return grid

    def whole_number(self, name: str, text: str, allowed: range) -> int:
        if not text.isdecimal() or int(text) not in allowed:
            raise self.error(f"the {name} {text!r} is not a whole number from {allowed[0]} to {allowed[-1]}")
        return int(text)


def lines(*paths: Path) -> Iterator[Line]:
    """Yield the lines that are neither blank nor comments."""
    for path in paths:
        for number, raw in enumerate(path.read_bytes().splitlines(), 1):
            try:
                text = raw.decode("utf-8-sig").rstrip()
            except UnicodeDecodeError:
                raise Line(path, number, "").error("this is not UTF-8") from None
            if text and not text.startswith("#"):
                yield Line(path, number, text)
