"""Picks the word runs of the language model that are most like crossword answers.

A run's worth rises with its frequency, with how strongly its words attract each other (pointwise
mutual information) and with its standing alone as a sentence. It falls with length, as long answers are few.
"""

import re
from collections.abc import Container, Iterator, Sequence

from .curve import Curve, along
from .frequency import Frequencies
from .spelling import is_contraction

_START, _END = "<s>", "</s>"
_LEAST_WORTH = 0.35
_LONGEST = 21
_COST_BY_LENGTH: Curve = ((4, 0), (6, 0.2), (8, 0.9), (10, 1.4), (15, 1.9), (_LONGEST, 3))
_STRONGEST_ATTRACTION = 4.0

_FILLERS = {"uh", "um", "mm", "hm", "er", "ah", "huh", "hum"}
_LOOSE_FIRST = {"and", "or", "but", "because", "which", "than", "that", "of", "was", "were", "are", "is"}
_LOOSE_LAST = {
    "a", "an", "the", "and", "or", "but", "because", "which", "than", "my", "your", "his", "its", "our",
    "their", "i'm", "it's", "that's", "i've", "he's", "you're", "they're", "we're", "very", "if", "when",
}


def likely_answers(frequencies: Frequencies, everyday: Container[str]) -> Iterator[tuple[str, float]]:
    """Yield spellings, such as "shame on you", with their worth: from 0 to about 4.

    Everyday words and contractions stay in lower case; others take their usual spelling.
    """
    speech = frequencies.speech
    zipfs = {word: speech.zipf([word]) for word in speech.vocabulary if re.fullmatch(r"[a-z][a-z'.-]*", word)}
    letters = {word: sum(map(str.isalpha, word)) for word in zipfs}
    spellings = {
        word: word if word in everyday or is_contraction(word) else frequencies.usual_spelling(word)
        for word in zipfs
    }
    spellings |= {word: word.capitalize() for word in zipfs if word.partition("'")[0] == "i"}
    runs = dict(speech.runs())
    for words, zipf in runs.items():
        if not all(word in zipfs for word in words):
            continue
        length = sum(letters[word] for word in words)
        attraction = (zipf - 9 - sum(zipfs[word] - 9 for word in words)) / (len(words) - 1)
        bounds = ((_START, *words[:2]) in runs) + 2 * ((*words[-2:], _END) in runs)
        worth = 0.45 * zipf + 0.45 * min(attraction, _STRONGEST_ATTRACTION) + 0.12 * bounds
        worth -= along(_COST_BY_LENGTH, length) + _looseness(words)
        if worth >= _LEAST_WORTH and length <= _LONGEST:
            yield " ".join(spellings[word] for word in words), worth - _LEAST_WORTH


def _looseness(words: Sequence[str]) -> float:
    """Return the cost of signs that the run is cut from the middle of a sentence."""
    return (
        0.7 * (words[0] in _LOOSE_FIRST) + 1.0 * (words[-1] in _LOOSE_LAST or words[-1].endswith("'s"))
        + 0.7 * (not _FILLERS.isdisjoint(words)) + 0.3 * (len(words) - 2)
    )
