"""Groups the well-known entries that sound alike, for cryptic clues."""

import re
import string
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

from .pronunciation import Sound
from .spelling import grid_form, is_contraction, tokens
from .wordnet import Key

_FAIR_SCORE = 30
_KNOWN_SCORE = 40
_PLAIN_SCORE = 50
_LISTED_SIZE = 60
_KNOWN_SIZE = 50
_COMMON_SIZE = 20
_RARE_SIZE = 100

# What differs between two spellings of one word, such as "colour" and "color".
_VARIATIONS = (
    (r"(?<=\w\w\w)our", "or"), (r"(?<=\w\w[iy])s(?=[eia])", "z"), (r"(?<=[bgtv])re(?=s?$)", "er"),
    (r"(?<=[bgtv])red$", "ered"), (r"(?<=\w\w\w\w)ll", "l"), (r"(?<=en)c(?=e|ing)", "s"),
    (r"[ao]e(?=\w\w\w)", "e"), (r"ogue", "og"), (r"mme", "m"), (r"(?<=\w\w\w)(ie|ey)(?=s?$)", "y"),
    (r"(?<=\w\w\w)e(?=able|ing|ment)", ""), (r"(?<=\w\w)oes$", "os"), (r"(?<=\w\w)men$", "man"),
    (r"(?<=\w\w\w\w)(\w)\1(?=e[drs]|ing)", r"\1"), (r"^i(?=[mn]\w\w\w)", "e"),
)


class Homophones:
    def __init__(
        self, sounds: Mapping[str, Sequence[Sound]], sizes: Mapping[str, int],
        senses: Mapping[Key, Sequence[int]],
    ) -> None:
        """sizes are SCOWL's, and senses are WordNet's."""
        self._sounds = sounds
        self._sizes = sizes
        self._senses: dict[str, set[int]] = defaultdict(set)
        for (lemma, _), positions in senses.items():
            self._senses[lemma].update(positions)

    def groups(self, scores: Mapping[str, int], hidden: Container[str]) -> list[tuple[str, ...]]:
        """scores are the entries', by spelling. hidden holds grid forms."""
        known = [text for text in self._known(scores) if grid_form(text) not in hidden]
        by_sound = self._by_sound(known)
        plain = {text for text, score in scores.items() if score >= _PLAIN_SCORE}
        common = self._by_sound(["A", "I", *filter(self._is_common, plain.intersection(known))])
        groups: set[tuple[str, ...]] = set()
        for sound, spellings in by_sound.items():
            groups.update(self._without_variants(spellings))
            for text in spellings:
                pairs = [pair for pair in self._pairs(sound, common) if _is_fresh(pair, text)]
                if pairs:
                    groups.add((text, *pairs))
        return sorted(groups, key=lambda group: ([text.lower() for text in group], group))

    def _known(self, scores: Mapping[str, int]) -> Iterator[str]:
        yield from string.ascii_uppercase
        yield from (text for text in self._sizes if is_contraction(text) and self._sizes[text] <= _KNOWN_SIZE)
        yield from (text for text, score in scores.items() if self._is_known(text, score))

    def _is_known(self, text: str, score: int) -> bool:
        size = self._size(text)
        if len(text) == 1 or text.isupper() or "." in text:
            return False
        if text.islower() and size <= _KNOWN_SIZE:
            return score >= _FAIR_SCORE
        is_listed = size <= _LISTED_SIZE or len(tokens(text)) > 1
        return score >= (_KNOWN_SCORE if is_listed else _PLAIN_SCORE)

    def _size(self, text: str) -> int:
        return self._sizes.get(text, _RARE_SIZE)

    def _is_common(self, text: str) -> bool:
        return len(text) > 1 and text.isalpha() and text.islower() and self._size(text) <= _COMMON_SIZE

    def _by_sound(self, spellings: Iterable[str]) -> dict[Sound, list[str]]:
        by_sound: dict[Sound, list[str]] = defaultdict(list)
        for text in sorted(set(spellings), key=lambda text: (self._size(text), text)):
            for sound in self._sounds_of(text):
                by_sound[sound].append(text)
        return dict(by_sound)

    def _sounds_of(self, text: str) -> Sequence[Sound]:
        words = tokens(text)
        if not all(word in self._sounds for word in words):
            return []
        if len(words) == 1:
            return self._sounds[words[0]]
        return [" ".join(self._sounds[word][0] for word in words)]

    def _pairs(self, sound: Sound, common: Mapping[Sound, Sequence[str]]) -> Iterator[str]:
        """Yield "two lips" for the sound of "tulips"."""
        phones = sound.split()
        for cut in range(1, len(phones)):
            for first in common.get(" ".join(phones[:cut]), ()):
                for second in common.get(" ".join(phones[cut:]), ()):
                    yield f"{first} {second}".replace("A", "a")

    def _without_variants(self, spellings: Sequence[str]) -> Iterator[tuple[str, ...]]:
        """Yield the spellings as one group, or pair by pair if some are the same word."""
        pairs = list(combinations(spellings, 2))
        distinct = [pair for pair in pairs if not self._are_variants(*pair)]
        if pairs and distinct == pairs:
            yield tuple(spellings)
        else:
            yield from distinct

    def _are_variants(self, first: str, second: str) -> bool:
        if _skeleton(first) == _skeleton(second):
            return True
        if first[0].isupper() and second[0].isupper() and first[0] == second[0] and len(first) > 1:
            return True
        return any(
            (senses := self._senses.get(one)) and senses == self._senses.get(other)
            for one in _stems(first) for other in _stems(second)
        )


def _skeleton(text: str) -> str:
    words = " ".join(tokens(text))
    for pattern, replacement in _VARIATIONS:
        words = re.sub(pattern, replacement, words)
    return re.sub("[ ']", "", words)


def _stems(text: str) -> set[str]:
    word = text.lower()
    return {word, word.removesuffix("s"), word.removesuffix("d"), re.sub("(e[ds]|ing)$", "", word)}


def _is_fresh(pair: str, text: str) -> bool:
    """False for "fare play" as "fair play": single words already say as much."""
    return _skeleton(pair) != _skeleton(text) and not set(tokens(pair)) & set(tokens(text))


def write(path: Path, groups: Iterable[Sequence[str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join("|".join(group) + "\n" for group in groups), encoding="utf-8")
