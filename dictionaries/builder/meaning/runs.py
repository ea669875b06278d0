"""Lays out the language model's runs of two and three words, by vocabulary number."""

from collections import defaultdict
from collections.abc import Iterator

from ..sphinx import LanguageModel
from ..tables import Row
from .vocabulary import Vocabulary, gaps

_STEPS_PER_ZIPF = 3

Pairs = dict[int, dict[int, float]]  # The zipf, by first word and then by last.
Triples = dict[int, set[tuple[int, int]]]  # The outer two words, by the middle one.


def read(model: LanguageModel, vocabulary: Vocabulary) -> tuple[Pairs, Triples]:
    """Runs with the same grid forms, such as "its a" and "it's a", count as the commoner one."""
    pairs: Pairs = defaultdict(dict)
    triples: Triples = defaultdict(set)
    for words, zipf in model.runs():
        run = [vocabulary.numbers[word] for word in words if word in vocabulary.numbers]
        if len(run) == len(words) == 2:
            following = pairs[run[0]]
            following[run[1]] = max(zipf, following.get(run[1], 0.0))
        elif len(run) == 3:
            triples[run[1]].add((run[0], run[2]))
    return pairs, triples


def pair_rows(pairs: Pairs) -> Iterator[Row]:
    for first, following in sorted(pairs.items()):
        lasts = sorted(following)
        yield str(first), gaps(lasts), "".join(_letter(following[last]) for last in lasts)


def triple_rows(triples: Triples) -> Iterator[Row]:
    for middle, around in sorted(triples.items()):
        outer = sorted(around)
        firsts = gaps(first for first, _ in outer)
        yield str(middle), firsts, " ".join(str(last) for _, last in outer)


def _letter(zipf: float) -> str:
    return chr(ord("a") + round(zipf * _STEPS_PER_ZIPF))
