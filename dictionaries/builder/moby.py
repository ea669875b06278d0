"""Reads the Moby thesaurus."""

from . import npm


def read() -> dict[str, list[str]]:
    """Map each head word to its related words and phrases, in the thesaurus's order."""
    lines = npm.MOBY.read("words.txt").decode("latin-1").splitlines()
    rows = ([item.strip() for item in line.split(",") if item.strip()] for line in lines)
    return {row[0]: row[1:] for row in rows if row}
