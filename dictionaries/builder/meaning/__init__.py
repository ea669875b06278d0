"""Builds the tables for search by meaning. See docs/clues.md."""

from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from .. import moby, sphinx, tables
from ..editorial import Cued
from ..inflection import Inflection
from ..wordnet import WordNet
from . import links, neighbours, runs, vectors
from .vocabulary import Vocabulary


def write(
    directory: Path, known: Container[str], wordnet: WordNet, inflections: Iterable[Inflection],
    cues: Mapping[str, Cued],
) -> None:
    """Write every table. A rare word keeps its vector only if its grid form is known."""
    model = sphinx.LanguageModel()
    thesaurus = moby.read()
    rows = vectors.chosen_rows(known)
    vocabulary = Vocabulary(rows, model, thesaurus)
    pairs, triples = runs.read(model, vocabulary)
    pulls = neighbours.pulls(vocabulary, wordnet, inflections, thesaurus, pairs, cues)

    directory.mkdir(parents=True, exist_ok=True)
    tables.write(directory / "vocabulary.tsv.zst", vocabulary.rows())
    tables.write(directory / "thesaurus.tsv.zst", links.thesaurus_rows(thesaurus, vocabulary))
    tables.write(directory / "relations.tsv.zst", links.relation_rows())
    tables.write(directory / "pairs.tsv.zst", runs.pair_rows(pairs))
    tables.write(directory / "triples.tsv.zst", runs.triple_rows(triples))
    tables.write_bytes(directory / "vectors.bin.zst", vectors.packed(list(rows.values()), pulls))
