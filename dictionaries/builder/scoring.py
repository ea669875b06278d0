"""Scores a spelling by how likely an ordinary solver is to know it.

Frequencies are on the Zipf scale (log10 of uses per billion words): ERA is 4.5, CELLO 2.8, and a
word the language model lacks is 0. The model ignores case, so a rare word gets no credit for the
frequency of a name with the same letters.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from . import scowl
from .inflection import Inflection
from .spelling import tokens
from .sphinx import LanguageModel
from .wordnet import Synset, WordNet

LOWEST = 25
HIGHEST = 60

Curve = Sequence[tuple[float, float]]  # (Zipf frequency, score) points joined by straight lines.

_UNLISTED = 90  # The size of a word that only WordNet has.
_WORD_BY_SIZE: dict[int, Curve] = {
    10: ((0, 48), (2.2, 51), (3.5, 58), (4, 60)),
    20: ((0, 47), (2.2, 50), (3.5, 58), (4, 60)),
    35: ((0, 44), (2.2, 48), (3, 54), (3.8, 58)),
    40: ((0, 42), (2.2, 46), (3, 53), (3.8, 57)),
    50: ((0, 37), (2.2, 42), (3, 48), (3.8, 51)),
    55: ((0, 34), (2.2, 39), (3, 44), (3.8, 48)),
    60: ((0, 32), (2.2, 36), (3, 41), (3.8, 45)),
    70: ((0, 28), (2.2, 31), (3.5, 36)),
    80: ((0, 26), (2.2, 28), (3.5, 33)),
    _UNLISTED: ((0, 26), (2.2, 29), (3.5, 35)),
}
_NAME: Curve = ((0, 30), (2.2, 34), (2.8, 40), (3.2, 46), (3.8, 52), (4.4, 57))
_RARE_NAME: Curve = ((0, 26), (2.2, 29), (3.5, 36))
_ABBREVIATION: Curve = ((0, 27), (2.5, 30), (4, 36))
_PHRASE: Curve = ((0, 33), (1.5, 36), (2.2, 43), (2.8, 50), (3.4, 56), (4, 60))

_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})", re.IGNORECASE)
_TAXON_TOPICS = {5, 20}  # Animals and plants.
_TAXON_RANKS = {"genus", "family", "order", "suborder", "subfamily", "superfamily", "class", "subclass"}


class Scorer:
    def __init__(self, words: Iterable[scowl.Word], wordnet: WordNet, model: LanguageModel) -> None:
        self._model = model
        self._wordnet = wordnet
        self._listed: dict[str, list[scowl.Word]] = defaultdict(list)
        for word in words:
            self._listed[word.text].append(word)
        self._synsets: dict[str, list[Synset]] = defaultdict(list)
        for synset in wordnet.synsets:
            for lemma in synset.lemmas:
                self._synsets[lemma].append(synset)

    def score(self, text: str, inflections: Sequence[Inflection] = ()) -> int:
        """inflections are the ways in which text is an inflected form."""
        words = tokens(text)
        zipf = self._model.zipf(words)
        if len(words) > 1:
            score = self._phrase(text, words, zipf)
        else:
            listings = self._listed.get(text) or [scowl.Word(text, "words", _UNLISTED, False)]
            score = max(self._single(word, zipf, bool(inflections)) for word in listings)
        if inflections and text not in self._synsets:
            score = max(self._inflected(inflection, score, zipf) for inflection in inflections)
        return max(LOWEST, min(HIGHEST, round(score)))

    def _size(self, text: str) -> int:
        return min((word.size for word in self._listed.get(text, ())), default=_UNLISTED)

    def _tags(self, text: str) -> int:
        return sum(self._wordnet.tags[text.lower(), pos] for pos in "nvar")

    def _is_taxon(self, text: str) -> bool:
        synsets = self._synsets.get(text, [])
        latin = text[0].isupper() or text.split()[0] in _TAXON_RANKS
        return latin and bool(synsets) and all(synset.topic in _TAXON_TOPICS for synset in synsets)

    def _single(self, word: scowl.Word, zipf: float, inflected: bool) -> float:
        text = word.text
        if len(text) > 1 and _ROMAN_NUMERAL.fullmatch(text) and (word.kind != "words" or zipf < 3.5):
            return LOWEST
        if word.kind == "abbreviations" or _looks_abbreviated(text):
            if word.size > 60 or re.search(r"[A-Z]s$", text):
                return LOWEST + (2 if zipf else 0)
            return _along(_ABBREVIATION, zipf)
        score = self._name(word, zipf) if text[0].isupper() else self._word(word, zipf, inflected)
        if word.variant:
            score -= 7 if score > 40 else 1
        return min(score, 35) if len(text) <= 2 and word.size > 35 else score

    def _word(self, word: scowl.Word, zipf: float, inflected: bool) -> float:
        text = word.text
        defined = text in self._synsets
        if word.size > 35 and self._size(text.capitalize()) <= 60:
            zipf = min(zipf, 2.2) if word.size <= 50 else 0
        if word.size > 50 and len(text) <= 4:
            zipf = min(zipf, 2.5)  # Short rare words collide with fragments, names and foreign words.
        score = _along(_WORD_BY_SIZE[word.size], zipf)
        if not zipf and not (defined or inflected):
            score -= 5 if word.size <= 55 else 1
        if word.size >= 50 and defined:
            score += min(self._tags(text), 3)
        return score

    def _name(self, word: scowl.Word, zipf: float) -> float:
        text = word.text
        defined = text in self._synsets
        if word.size > 60 and self._is_taxon(text):
            return LOWEST
        if not defined and text.endswith("s") and text[:-1] in self._listed and zipf < 3.3:
            return LOWEST + 2 * zipf
        if self._size(text.lower()) <= 35:
            zipf = min(zipf, 2.8)
        if word.size > 60:
            return _along(_RARE_NAME, zipf) + defined
        score = _along(_NAME, zipf) + (2 if defined else -2)
        return max(score, 48) if word.size <= 40 and zipf else score

    def _phrase(self, text: str, words: Sequence[str], zipf: float) -> float:
        if self._is_taxon(text) and zipf < 2.2:
            return LOWEST
        if not zipf:
            rarest = min(self._model.zipf([word]) for word in words)
            score = 26 + 2.0 * max(0.0, min(rarest, 4.5) - 1) - (0 if text.islower() else 2)
        else:
            score = _along(_PHRASE, zipf)
            chance = sum(self._model.zipf([word]) - 9 for word in words) + 9
            if zipf - chance < 0.7:
                score = min(score, 44 if self._tags(text) else 36)  # The words may merely have met by chance.
        score += min(self._tags(text), 3)
        return min(score, 40) if "." in text else score

    def _inflected(self, inflection: Inflection, own: float, zipf: float) -> float:
        """Adjust the score that a form earns by itself in the light of its base."""
        text = inflection.text
        base = self.score(inflection.base)
        if len(tokens(text)) > 1:
            if zipf:
                return min(max(own, base - 8), base + 2)
            return min(base - 8, 30 if inflection.form == "plural" else 42)
        if text not in self._listed:
            return min(own, base) if zipf else LOWEST
        if zipf:
            return own if self._size(text) <= 35 else min(own, base + 3)
        if inflection.form in ("comparative", "superlative"):
            return min(own, base) - (4 if len(text) <= 7 and inflection.base.endswith("y") else 7)
        if inflection.form == "plural" and text.endswith(("nesses", "ings", "isms")):
            return min(own, base) - 9
        if inflection.form in ("past", "ing") and not self._wordnet.tags[inflection.base, "v"]:
            return min(own, base - 2) - 4  # Often a noun that is seldom a verb: "fating", "noising".
        return min(own + 1, base - 2)


def _looks_abbreviated(text: str) -> bool:
    if len(text) == 1:
        return False
    capitals = re.search(r"[A-Z]{2}|.[A-Z]$", text)
    return "." in text or bool(capitals) or not re.search(r"[aeiouy]", tokens(text)[0])


def _along(curve: Curve, zipf: float) -> float:
    for (left, low), (right, high) in zip(curve, curve[1:]):
        if zipf <= right:
            return low + (high - low) * (zipf - left) / (right - left)
    return curve[-1][1]
