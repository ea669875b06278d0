"""Reads the plain-text corrections in the lists folder."""

from pathlib import Path

from .spelling import grid_form

DIRECTORY = Path(__file__).resolve().parent.parent / "lists"


def grid_forms(name: str) -> set[str]:
    return {_checked(name, text) for text in _items(name)}


def scored_spellings(name: str) -> dict[str, tuple[str, int]]:
    """Map grid forms to a spelling and the score of the "[50]" heading above it."""
    result: dict[str, tuple[str, int]] = {}
    score = None
    for text in _items(name):
        if text.startswith("["):
            score = int(text.strip("[]"))
        elif score is None:
            raise ValueError(f"{name}: {text!r} comes before the first score")
        elif (grid := _checked(name, text)) in result:
            raise ValueError(f"{name}: {text!r} is listed twice")
        else:
            result[grid] = text, score
    return result


def _items(name: str) -> list[str]:
    """Items are separated by white space; "_" stands for a space and "#" starts a comment."""
    lines = (DIRECTORY / name).read_text(encoding="utf-8").splitlines()
    return [item.replace("_", " ") for line in lines for item in line.partition("#")[0].split()]


def _checked(name: str, text: str) -> str:
    grid = grid_form(text)
    if grid is None:
        raise ValueError(f"{name}: {text!r} cannot be an entry")
    return grid
