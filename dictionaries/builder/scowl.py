"""Reads SCOWL's word lists."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

DIRECTORY = Path("/usr/share/dict/scowl")
LARGEST_SIZE = 80

_AMERICAN = {"english", "american"}
_REGIONS = _AMERICAN | {"british", "british_z", "canadian", "variant_1", "variant_2", "british_variant_1"}


@dataclass(frozen=True)
class Word:
    text: str
    kind: str  # words, upper, proper-names, abbreviations or contractions
    size: int  # The smallest list that holds the word: 10 is the commonest.
    variant: bool  # Not the preferred American spelling.


def read() -> Iterator[Word]:
    """Yield every word up to LARGEST_SIZE, leaving out possessives."""
    for path in sorted(DIRECTORY.iterdir()):
        region, _, kind = path.stem.partition("-")
        size = int(path.suffix[1:])
        if region in _REGIONS and size <= LARGEST_SIZE:
            for text in path.read_text(encoding="utf-8").split():
                if not text.endswith("'s"):
                    yield Word(text, kind, size, region not in _AMERICAN)


def sizes(words: Iterable[Word]) -> dict[str, int]:
    """Map each spelling to the smallest size that lists it."""
    return {word.text: word.size for word in sorted(words, key=lambda word: -word.size)}
