"""Blends the frequencies of speech (PocketSphinx) and of the web (spaCy).

Frequencies are on the Zipf scale (log10 of uses per billion words): ERA is 4.5, CELLO 2.9, and a
word without evidence is 0. Speech ignores case, so web frequencies apportion it between "bob" and "Bob".
"""

import math
from collections.abc import Sequence

from .curve import Curve, along
from .spelling import tokens
from .sphinx import LanguageModel

# Maps log10 of a word's rank on the web to the median frequency in speech of words near that rank.
_ZIPF_BY_LOG_RANK: Curve = ((0, 7.5), (2, 6.2), (3, 4.9), (4, 3.55), (4.64, 2.45), (5.3, 1.1), (5.84, 0.2))
_UNSPOKEN_PENALTY = 0.4
_NOISE = 1.3  # Below this, a word that only the web has may well be a typo.


class Frequencies:
    def __init__(self, speech: LanguageModel, web_vocabulary: Sequence[str]) -> None:
        self.speech = speech
        self.web = {
            text: along(_ZIPF_BY_LOG_RANK, math.log10(rank)) for rank, text in enumerate(web_vocabulary, 1)
        }
        self._usual = {text.lower(): text for text in reversed(web_vocabulary)}

    def usual_spelling(self, word: str) -> str:
        """Return "Paris" for "paris"."""
        return self._usual.get(word.lower(), word)

    def word(self, text: str) -> float:
        """Return the frequency of one word in exactly this case."""
        spoken = self.speech.zipf([plain := "-".join(tokens(text))])
        written = self.web.get(text) if text.isascii() else self.web.get(plain, self.web.get(text))
        if written is None:
            return spoken if text.islower() else spoken / 2
        if not spoken:
            return written - _UNSPOKEN_PENALTY if written > _NOISE else 0.0
        usual = self.web.get(self.usual_spelling(text), written)
        return (spoken - (usual - written) + written) / 2
