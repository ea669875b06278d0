"""Reads WordNet's synsets, sense order, tag counts and irregular forms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DIRECTORY = Path("/usr/share/wordnet")

_FILE_BY_POS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_POS_BY_SENSE_TYPE = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}

Key = tuple[str, str]  # A lower-case lemma and its part of speech.


@dataclass(frozen=True)
class Synset:
    pos: str
    topic: int  # The number of its lexicographer file.
    lemmas: tuple[str, ...]
    definition: str
    example: str
    usages: tuple[str, ...]  # Offsets of the noun synsets that name its usage domains.


@dataclass(frozen=True)
class WordNet:
    synsets: list[Synset]
    senses: dict[Key, list[int]]  # Positions in synsets, commonest first.
    tags: Counter[Key]  # Uses in the sense-tagged corpus.
    sense_tags: Counter[tuple[str, str, int]]  # The same for each sense, numbered from 1.
    irregular: dict[Key, list[str]]


def read() -> WordNet:
    synsets: list[Synset] = []
    senses: dict[Key, list[int]] = {}
    irregular: dict[Key, list[str]] = defaultdict(list)
    for pos, name in _FILE_BY_POS.items():
        position = {}
        for line in _lines(f"data.{name}"):
            position[line[:8]] = len(synsets)
            synsets.append(_parse_synset(pos, line))
        for fields in map(str.split, _lines(f"index.{name}")):
            senses[_spaced(fields[0]), pos] = [position[offset] for offset in fields[-int(fields[2]):]]
        for form, *bases in map(str.split, _lines(f"{name}.exc")):
            for base in bases:
                irregular[_spaced(base), pos].append(_spaced(form))
    tags: Counter[Key] = Counter()
    sense_tags: Counter[tuple[str, str, int]] = Counter()
    for sense_key, number, count in map(str.split, _lines("cntlist.rev")):
        lemma, _, sense = sense_key.partition("%")
        lemma, pos = _spaced(lemma), _POS_BY_SENSE_TYPE[sense[0]]
        tags[lemma, pos] += int(count)
        sense_tags[lemma, pos, int(number)] += int(count)
    return WordNet(synsets, senses, tags, sense_tags, dict(irregular))


def _lines(name: str) -> Iterator[str]:
    """Yield a file's lines without the licence header, which is indented."""
    text = (DIRECTORY / name).read_text(encoding="utf-8")
    return (line for line in text.splitlines() if not line.startswith(" "))


def _spaced(lemma: str) -> str:
    """Restore spaces and drop an adjective's position marker, such as "(p)"."""
    return lemma.partition("(")[0].replace("_", " ")


def _parse_synset(pos: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    lemmas = tuple(map(_spaced, fields[4:4 + 2 * int(fields[3], 16):2]))
    definition = re.split(r'[;:,]\s*(?:e\.g\.,? ?)?"', gloss, maxsplit=1)[0]
    example = re.search(r'"([^"]+)"', gloss[len(definition):])
    return Synset(
        pos, int(fields[1]), lemmas, definition.strip("; "), example[1].strip() if example else "",
        tuple(re.findall(r";u (\d{8}) n", head)),
    )
