"""Weighs the words that each word keeps company with, by vocabulary number."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ..editorial import Cued
from ..inflection import Inflection
from ..wordnet import WordNet
from .runs import Pairs
from .vocabulary import Vocabulary

Neighbours = dict[int, dict[int, float]]

_EMPTY_WORDS = 40  # The commonest words, which tell nothing.
_EMPTY_IN_RUNS = 100
_HALFWAY_RANK = 250
_LEAST_ATTRACTION = 1.5
_LEAST_ZIPF = 2.0


def pulls(
    vocabulary: Vocabulary, wordnet: WordNet, inflections: Iterable[Inflection],
    thesaurus: Mapping[str, list[str]], pairs: Pairs, cues: Mapping[str, Cued],
) -> Iterator[tuple[float, Neighbours]]:
    """Yield each kind of neighbour, with how hard it pulls against the word's own vector."""
    forms = [(vocabulary.line(form.text), vocabulary.line(form.base)) for form in inflections]
    bases = {form: base for form, base in forms if form is not None and base is not None}
    defining, defined = _in_definitions(vocabulary, wordnet)
    yield 0.6, _inherited(defining, bases)
    yield 0.3, defined
    yield 0.5, _inherited(_in_thesaurus(vocabulary, thesaurus), bases)
    yield 0.35, _in_runs(vocabulary, pairs)
    cueing, cued = _in_cues(vocabulary, cues)
    yield 0.6, _inherited(cueing, bases)
    yield 0.4, cued


def _none() -> Neighbours:
    return defaultdict(lambda: defaultdict(float))


def _words_in(vocabulary: Vocabulary, text: str) -> list[int]:
    lines = (vocabulary.lines.get(word.upper(), 0) for word in re.findall(r"[A-Za-z]+", text))
    return [line for line in lines if line > _EMPTY_WORDS]


def _in_cues(vocabulary: Vocabulary, cues: Mapping[str, Cued]) -> tuple[Neighbours, Neighbours]:
    """Return the words in each entry's cues, and the entries in whose cues each word stands."""
    cueing, cued = _none(), _none()
    for grid, entry in cues.items():
        if (word := vocabulary.lines.get(grid)) is None:
            continue
        for cue in entry.cues:
            others = _words_in(vocabulary, cue)
            for other in others:
                cueing[word][other] += other / (other + _HALFWAY_RANK) / len(others) ** 0.5
                cued[other][word] += 1 / len(others)
    return cueing, cued


def _in_definitions(vocabulary: Vocabulary, wordnet: WordNet) -> tuple[Neighbours, Neighbours]:
    """Return the words that define each word, and those that it helps to define."""
    defining, defined = _none(), _none()
    for (lemma, _), positions in wordnet.senses.items():
        if (word := vocabulary.line(lemma)) is None:
            continue
        for rank, position in enumerate(positions, 1):
            synset = wordnet.synsets[position]
            definition = _words_in(vocabulary, synset.definition)
            others = _words_in(vocabulary, " ".join(synset.lemmas)) + definition
            for other in others:
                defining[word][other] += other / (other + _HALFWAY_RANK) / (rank * len(others)) ** 0.5
            for other in definition:
                defined[other][word] += 1
    return defining, defined


def _in_thesaurus(vocabulary: Vocabulary, thesaurus: Mapping[str, list[str]]) -> Neighbours:
    numbers = vocabulary.numbers
    neighbours = _none()
    for head, words in thesaurus.items():
        if head in numbers:
            neighbours[numbers[head]].update((numbers[word], 1.0) for word in words if word in numbers)
    return neighbours


def _in_runs(vocabulary: Vocabulary, pairs: Pairs) -> Neighbours:
    zipfs = [max(zipf, _LEAST_ZIPF) for zipf in vocabulary.zipfs()]
    neighbours = _none()
    for first, following in pairs.items():
        for last, zipf in following.items():
            weight = zipf + 9 - zipfs[first] - zipfs[last] - _LEAST_ATTRACTION
            if weight > 0 and min(first, last) > _EMPTY_IN_RUNS:
                neighbours[first][last] += weight
                neighbours[last][first] += weight
    return neighbours


def _inherited(neighbours: Neighbours, bases: Mapping[int, int]) -> Neighbours:
    """Give an inflected form the neighbours of its base too."""
    return neighbours | {
        form: neighbours[base] | neighbours.get(form, {})
        for form, base in bases.items() if base in neighbours
    }
