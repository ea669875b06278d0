"""Lays out the shipped tables and writes them compressed."""

import subprocess
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from pathlib import Path

from .entries import Entry
from .inflection import Inflection
from .offensive import is_delicate
from .scoring import LOWEST
from .spelling import grid_form
from .wordnet import WordNet

Row = tuple[str, ...]


def word_rows(entries: Mapping[str, Entry], hidden: Container[str]) -> Iterator[Row]:
    for grid in sorted(entries):
        entry = entries[grid]
        flags = ("x" if grid in hidden else "") + ("s" if entry.score < LOWEST else "")
        yield entry.display, str(entry.score), flags


def sense_rows(wordnet: WordNet) -> Iterator[Row]:
    for synset in wordnet.synsets:
        yield synset.pos, "|".join(synset.lemmas), synset.definition, synset.example


def lemma_rows(
    entries: Mapping[str, Entry], wordnet: WordNet, inflections: Iterable[Inflection]
) -> Iterator[Row]:
    """Order senses by their uses in the tagged corpus, the displayed spelling's first, delicate ones last."""
    senses: dict[str, list[tuple[bool, bool, int, int, int]]] = defaultdict(list)
    for (lemma, pos), positions in wordnet.senses.items():
        if (grid := grid_form(lemma)) and grid in entries:
            counts = [wordnet.sense_tags[lemma, pos, rank + 1] for rank in range(len(positions))]
            for rank, position in enumerate(positions):
                synset = wordnet.synsets[position]
                other_spelling = entries[grid].display not in synset.lemmas
                uses = min(counts[:rank + 1])
                senses[grid].append((other_spelling, is_delicate(synset), -uses, rank, position))
    bases: dict[str, set[str]] = defaultdict(set)
    for inflection in inflections:
        grid, base = grid_form(inflection.text), grid_form(inflection.base)
        if grid and grid in entries and base in entries and base != grid:
            bases[grid].add(f"{base}:{inflection.form}")
    for grid in sorted(senses.keys() | bases.keys()):
        lines = dict.fromkeys(str(sense[-1]) for sense in sorted(senses[grid]))
        yield grid, " ".join(lines), " ".join(sorted(bases[grid]))


def write(path: Path, rows: Iterable[Row]) -> None:
    write_bytes(path, "".join("\t".join(row) + "\n" for row in rows).encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace path in one step. The header records the content size, for one-shot decoders."""
    partial = path.with_suffix(".partial")
    command = ["zstd", "-19", "--quiet", "--stdout", f"--stream-size={len(data)}"]
    partial.write_bytes(subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout)
    partial.replace(path)
    print(f"{path.name}: {len(data):,} bytes, {path.stat().st_size:,} compressed")
