"""Scores a spelling by how likely an ordinary solver is to know it, and to enjoy it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from . import scowl
from .curve import Curve, along
from .frequency import Frequencies
from .inflection import Inflection
from .spelling import is_contraction, tokens
from .wordnet import Synset, WordNet

LOWEST = 25
HIGHEST = 70

_UNLISTED = 90  # The SCOWL size assumed for a word that only WordNet has.

# Each curve maps a Zipf frequency to a score. The very commonest words are dull.
_WORD_BY_SIZE: dict[int, Curve] = {
    10: ((0, 45), (2.2, 49), (3.5, 56), (4.6, 59), (5.6, 55)),
    20: ((0, 43), (2.2, 48), (3.5, 56), (4.6, 59)),
    35: ((0, 40), (2.2, 47), (3, 53), (4.5, 59)),
    40: ((0, 39), (2.2, 46), (3, 52), (4.5, 58)),
    50: ((0, 35), (2.2, 42), (3, 48), (3.8, 51)),
    55: ((0, 33), (2.2, 39), (3, 44), (3.8, 48)),
    60: ((0, 31), (2.2, 36), (3, 41), (3.8, 45)),
    70: ((0, 28), (2.2, 31), (3.5, 36)),
    80: ((0, 26), (2.2, 28), (3.5, 33)),
    _UNLISTED: ((0, 26), (2.2, 29), (3.5, 35)),
}
_NAME: Curve = ((0, 30), (2.2, 34), (2.8, 40), (3.2, 46), (3.8, 52), (4.4, 57))
_RARE_NAME: Curve = ((0, 26), (2.2, 29), (3.5, 36))
_ABBREVIATION: Curve = ((0, 27), (2.5, 30), (4, 36))
_PHRASE: Curve = ((0, 33), (1.5, 36), (2.2, 43), (2.8, 50), (3.4, 55), (4.5, 58))

# Attraction is log10 of how much more often words co-occur than by chance. It is high in a set phrase.
_BONUS_BY_ATTRACTION: Curve = ((0.7, -6), (1.8, 0), (3.5, 4))

_LIVELY_FROM: Curve = ((48, 0), (56, 1))  # Maps a score to the fraction of the liveliness bonus applied.
_LIVELINESS_BY_LENGTH: Curve = ((3, 0), (6, 3), (9, 4), (13, 2))
_RARE_LETTERS = dict.fromkeys("jqxz", 2.0) | dict.fromkeys("kvw", 0.5)
_VIVID_TOPICS = {5, 6, 8, 13, 17, 19, 20}  # Animals, artifacts, the body, food, nature, weather, plants.
_DRY_ENDING = re.compile(r"(tion|sion|ment|ness|ity|ance|ence|ly|ism|ize|ive|ical)$")
_FLAT_PHRASE = re.compile(
    r"^(and|as|be|been|being|is|was|were|have|has|had|having) | (to|as|of|at|for|with|from|into|upon)$"
    r"|^(twen|thir|for|fif|six|seven|eigh|nine)ty-|percent$|[ -](area|old|person|year)s?$"
    r"|^(a|one|two|three|four|five|six|seven|eight|nine|ten) (hundred|thousand|million|times|weeks)"
)
_FLAT_SCORE = 44
_PARTIAL = re.compile(r"(a|an|the) \w+")
_PARTIAL_SCORE = 37
_TAKES_MORE = re.compile(r"[aeiou][^aeiou]+[aeiou]+[^aeiouwy]+$")  # "more honest", not "honester".
_STILTED_SCORE = 28

_ROMAN_NUMERAL = re.compile(r"m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})", re.IGNORECASE)
_TAXON_TOPICS = {5, 20}  # Animals and plants.
_TAXON_RANKS = {"genus", "family", "order", "suborder", "subfamily", "superfamily", "class", "subclass"}


class Scorer:
    def __init__(self, words: Iterable[scowl.Word], wordnet: WordNet, frequencies: Frequencies) -> None:
        self._frequencies = frequencies
        self._model = frequencies.speech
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
        score = self._familiarity(text, inflections)
        inflected = bool(inflections) and (text not in self._synsets or text.endswith(("ed", "ing")))
        if not inflected:
            score += along(_LIVELY_FROM, score) * self._liveliness(text)
        highest = _FLAT_SCORE if is_contraction(text) else HIGHEST  # ITD is weak fill, however common.
        return max(LOWEST, min(highest, round(score)))

    def _liveliness(self, text: str) -> float:
        """Setters prize length, rare letters, things one can picture and set phrases."""
        synsets = self._synsets.get(text, [])
        if all(synset.pos == "r" for synset in synsets) or _DRY_ENDING.search(text):
            return 0
        rare_letters = sum(_RARE_LETTERS.get(letter, 0) for letter in text.lower())
        vivid = 2 * sum(synset.topic in _VIVID_TOPICS for synset in synsets) >= len(synsets)
        compound = " " in text and all(synset.pos == "n" for synset in synsets)
        return along(_LIVELINESS_BY_LENGTH, len(text)) + min(rare_letters, 3) + 3 * vivid + 2 * compound

    def _familiarity(self, text: str, inflections: Sequence[Inflection] = ()) -> float:
        words = tokens(text)
        zipf = self._model.zipf(words) if len(words) > 1 else self._frequencies.word(text)
        if len(words) > 1:
            score = self._phrase(text, words, zipf)
        else:
            listings = self._listed.get(text) or [scowl.Word(text, "words", _UNLISTED, False)]
            score = max(self._single(word, zipf, bool(inflections)) for word in listings)
        if inflections and text not in self._synsets:
            score = max(self._inflected(inflection, score, zipf) for inflection in inflections)
        return score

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
            return along(_ABBREVIATION, zipf)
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
        score = along(_WORD_BY_SIZE[word.size], zipf)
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
            zipf = min(zipf, 2.8)  # The capital may only mark the start of a sentence.
        if word.size > 60:
            return along(_RARE_NAME, zipf) + defined
        score = along(_NAME, zipf) + (2 if defined else -1 if len(text) <= 4 else -6)
        return max(score, 48) if word.size <= 40 and zipf else score

    def _phrase(self, text: str, words: Sequence[str], zipf: float) -> float:
        if self._is_taxon(text) and zipf < 2.2:
            return LOWEST
        if not zipf:
            rarest = min(self._model.zipf([word]) for word in words)
            score = 26 + 2.0 * max(0.0, min(rarest, 4.5) - 1) - (0 if text.islower() else 2)
        else:
            score = along(_PHRASE, zipf)
            chance = sum(self._model.zipf([word]) - 9 for word in words) + 9
            attraction = (zipf - chance) / (len(words) - 1)
            score += along(_BONUS_BY_ATTRACTION, attraction)
            if zipf - chance < 0.7:
                score = min(score, 44 if self._tags(text) else 36)  # The words may co-occur only by chance.
        score += min(self._tags(text), 3)
        if _PARTIAL.fullmatch(text):
            return min(score, _PARTIAL_SCORE)
        if _FLAT_PHRASE.search(text):
            return min(score - 4, _FLAT_SCORE)
        return min(score, 40) if "." in text else score

    def _inflected(self, inflection: Inflection, own: float, zipf: float) -> float:
        """Adjust an inflected form's own score according to that of its base."""
        text = inflection.text
        base = self._familiarity(inflection.base)
        if len(tokens(text)) > 1:
            if zipf:
                return min(max(own, base - 8), base + 1)
            return min(base - 8, 30 if inflection.form == "plural" else 42)
        if text not in self._listed:
            return min(own, base) if zipf else LOWEST
        if zipf >= 1.8:
            return own - 1 if self._size(text) <= 35 else min(own, base + 3)
        if inflection.form in ("comparative", "superlative"):
            if _TAKES_MORE.search(inflection.base):
                return min(own, _STILTED_SCORE)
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
