"""Gathers the entries that help a solver's search but are too doubtful for autofill."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from . import derivation, moby, npm
from .curve import Curve, along
from .entries import Entry
from .frequency import Frequencies
from .inflection import Inflection
from .spelling import grid_form, tokens
from .wordnet import WordNet

_SCORE_BY_ZIPF: Curve = ((0.2, 2), (1.5, 11), (2.5, 19), (3.5, 24))
_EDITED_SCORE = 14  # The minimum for an entry from an edited list, which is not a typo.
_COINED_SCORE = 5
_NUMERAL_SCORE = 4
_NOISE = re.compile(r"(.)\1{3}|^[-'.]|-$|[-'.]{2}|\.[a-z]{2}|'s$", re.IGNORECASE)


def build(
    clean: Mapping[str, Entry], frequencies: Frequencies, wordnet: WordNet, inflections: Sequence[Inflection]
) -> dict[str, Entry]:
    """Return the best-scoring spelling of each grid form that the clean tier lacks."""
    tier: dict[str, Entry] = {}

    def add(spellings: Iterable[tuple[str, float]]) -> None:
        for text, score in spellings:
            grid = grid_form(text)
            if grid and grid not in clean and (grid not in tier or round(score) > tier[grid].score):
                tier[grid] = Entry(text, round(score))

    add(_edited(frequencies))
    add(_spoken_words(frequencies))
    attested = clean.keys() | tier.keys()
    add((text, _NUMERAL_SCORE) for text in derivation.roman_numerals())
    add((text, _COINED_SCORE) for text in derivation.verb_forms(clean, wordnet, inflections, attested))
    add((text, _COINED_SCORE) for text in derivation.plurals(clean))
    return tier


def _edited(frequencies: Frequencies) -> Iterator[tuple[str, float]]:
    """Yield Moby's words and phrases, and brands."""
    texts = {text for head, related in moby.read().items() for text in (head, *related)}
    texts.update(npm.COMPANIES.read("dict/companies.txt").decode().splitlines())
    for text in sorted(texts):
        if words := tokens(text):
            zipf = frequencies.word(text) if len(words) == 1 else frequencies.speech.zipf(words)
            yield text, max(_EDITED_SCORE, along(_SCORE_BY_ZIPF, zipf))


def _spoken_words(frequencies: Frequencies) -> Iterator[tuple[str, float]]:
    """Yield the speech vocabulary, each word in its usual case. The web vocabulary has too many typos."""
    for text in dict.fromkeys(map(frequencies.usual_spelling, frequencies.speech.vocabulary)):
        if not _NOISE.search(text) and grid_form(text):
            zipf = max(frequencies.word(text), frequencies.web.get(text, 0) * 0.7)
            shouted = text.isupper() and len(text) > 5
            yield text.lower() if shouted else text, along(_SCORE_BY_ZIPF, zipf)
