"""Lays out the links between words in Moby, and between senses in WordNet."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from .. import wordnet
from ..tables import Row
from .vocabulary import Vocabulary, gaps

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_POINTER = re.compile(r" (\S{1,2}) (\d{8}) ([nvar]) [0-9a-f]{4}")
# One field each: broader senses, opposites, similar senses, and other related ones (wholes, topics, roots).
_SYMBOLS = (("@", "@i"), ("!",), ("&", "$", "^"), ("#m", "#p", "#s", ";c", ";r", "+", "\\", "=", "*", ">"))


def thesaurus_rows(thesaurus: Mapping[str, list[str]], vocabulary: Vocabulary) -> Iterator[Row]:
    numbers = vocabulary.numbers
    related: dict[int, set[int]] = defaultdict(set)
    for head, words in thesaurus.items():
        if head in numbers:
            related[numbers[head]].update(numbers[word] for word in words if word in numbers)
    for number, others in sorted(related.items()):
        yield str(number), gaps(sorted(others - {number}))


def relation_rows() -> Iterator[Row]:
    """Yield a row for each line of the table of senses."""
    records = [
        (pos, line.partition(" | ")[0])
        for pos, name in _FILES.items()
        for line in (wordnet.DIRECTORY / f"data.{name}").read_text(encoding="utf-8").splitlines()
        if not line.startswith(" ")
    ]
    positions = {(pos, record[:8]): position for position, (pos, record) in enumerate(records)}
    for _, record in records:
        pointers = [(symbol, positions[pos, offset]) for symbol, offset, pos in _POINTER.findall(record)]
        yield tuple(gaps(sorted({to for symbol, to in pointers if symbol in kind})) for kind in _SYMBOLS)
