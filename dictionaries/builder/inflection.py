"""Inflects WordNet's words and phrases, checking regular forms against SCOWL."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .wordnet import WordNet

# Animals, artifacts, objects, people, plants, quantities and shapes: plurals are safe to assume.
_COUNTABLE_TOPICS = {5, 6, 17, 18, 20, 23, 25}
_PREPOSITION = re.compile(r"[ -](?:of|in|at|on|for|to|by|with|de|up|off|out)(?:[ -]|$)")
_EVERYDAY_SIZE = 50


@dataclass(frozen=True)
class Inflection:
    text: str
    base: str
    form: str  # plural, third, past, ing, comparative or superlative


def with_s(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def with_suffix(word: str, suffix: str) -> str:
    """Add "ed", "er", "est" or "ing". WordNet lists doubled consonants as irregular."""
    if suffix == "ing":
        return re.sub(r"(?<=.[^eoy])e$", "", word) + suffix
    return re.sub(r"(?<=[^aeiou])y$", "i", word.removesuffix("e")) + suffix


class Inflector:
    def __init__(self, wordnet: WordNet, sizes: Mapping[str, int]) -> None:
        """sizes maps each SCOWL spelling to its size."""
        self._wordnet = wordnet
        self._sizes = sizes

    def inflections(self) -> Iterator[Inflection]:
        for (lemma, pos), senses in self._wordnet.senses.items():
            synsets = [self._wordnet.synsets[sense] for sense in senses]
            spellings = [text for synset in synsets for text in synset.lemmas if text.lower() == lemma]
            base = lemma if lemma in spellings else spellings[0]
            if pos == "n":
                countable = base == lemma and synsets[0].topic in _COUNTABLE_TOPICS
                forms = [(text, "plural") for text in self._plurals(base, countable)]
            elif pos == "v":
                forms = self._verb_forms(base)
            else:
                forms = self._degrees(base, pos)
            yield from (Inflection(text, base, form) for text, form in forms if text != base)

    def _irregular(self, word: str, pos: str) -> list[str]:
        return self._wordnet.irregular.get((word, pos), [])

    def _is_everyday(self, word: str) -> bool:
        return word in self._sizes and self._sizes[word] <= _EVERYDAY_SIZE

    def _plurals(self, noun: str, countable: bool) -> list[str]:
        if not re.search(r"[ -]", noun):
            return self._word_plurals(noun, countable)
        if irregular := self._irregular(noun, "n"):
            return irregular
        preposition = _PREPOSITION.search(noun)
        if preposition and noun[preposition.start()] == "-" and " " in noun:
            preposition = None  # It is inside a modifier, as in "door-to-door salesman".
        end = preposition.start() if preposition else len(noun)
        start = max(noun.rfind(" ", 0, end), noun.rfind("-", 0, end)) + 1
        head = noun[start:end]
        if not head.islower() or len(head) < 3 or noun.startswith(("genus ", "family ", "order ")):
            return []
        if preposition and start == 0 and noun[end] == "-" and noun.count("-") == 1:
            return [with_s(noun)] if not noun.endswith("s") else []  # "sit-ins", not "sits-in"
        plurals = [text for text in self._word_plurals(head, False) if self._is_everyday(text)]
        return [noun[:start] + text + noun[end:] for text in sorted(plurals, key=self._sizes.__getitem__)[:1]]

    def _word_plurals(self, noun: str, countable: bool) -> list[str]:
        irregular = self._irregular(noun, "n")
        if noun.endswith("man") and (men := noun[:-3] + "men") in self._sizes:
            return [men]
        if len(noun) < 2 or any(not text.endswith(("s", "a", "e", "i")) for text in irregular):
            return irregular  # "foots" is only a verb, but both "indexes" and "indices" are plurals.
        regular = [with_s(noun)] + ([noun + "s"] if noun.endswith("ch") else [])
        known = irregular + [text for text in regular if text in self._sizes]
        if not known and countable and len(noun) > 4 and not noun.endswith(("s", "man", "ae", "ing")):
            return regular[:1]
        return known

    def _verb_forms(self, verb: str) -> list[tuple[str, str]]:
        head, space, rest = verb.partition(" ")
        if space and ((head, "v") not in self._wordnet.senses or " and " in verb or self._is_compound(verb)):
            return [(text, _verb_form(text.split()[0])) for text in self._irregular(verb, "v")]
        forms = self._word_verb_forms(head)
        return [(text + space + rest, form) for text, form in forms if not space or self._is_everyday(text)]

    def _is_compound(self, verb: str) -> bool:
        """Distinguish "ice skate", which does not inflect on its first word, from "take place"."""
        head, *rest = verb.split()
        tags = self._wordnet.tags
        ends_in_verb = len(rest) == 1 and (rest[0], "v") in self._wordnet.senses
        return ends_in_verb and (rest[0], "r") not in self._wordnet.senses and tags[head, "v"] <= max(
            tags[head, "n"], tags[head, "a"], 5
        )

    def _word_verb_forms(self, verb: str) -> list[tuple[str, str]]:
        irregular = [text for text in self._irregular(verb, "v") if text not in ("am", "are")]
        forms = [(text, _verb_form(text)) for text in irregular]
        covered = {form for _, form in forms}
        third = verb + "es" if verb.endswith("o") and verb + "es" in self._sizes else with_s(verb)
        regular = {"third": third, "past": with_suffix(verb, "ed"), "ing": with_suffix(verb, "ing")}
        for form, text in regular.items():
            if form in covered:
                # "dreamed" coexists with "dreamt", but "hoped" is not from "hop" nor "seed" from "see".
                ambiguous = (verb + "e", "v") in self._wordnet.senses or (text, "n") in self._wordnet.senses
                accepted = self._is_everyday(text) and not ambiguous
            else:
                accepted = text in self._sizes or not (irregular or self._is_everyday(verb) or len(verb) < 5)
            if accepted:
                forms.append((text, form))
        return forms

    def _degrees(self, word: str, pos: str) -> list[tuple[str, str]]:
        forms = self._irregular(word, pos)
        regular = [with_suffix(word, "er"), with_suffix(word, "est")]
        if not forms and pos == "a" and all(text in self._sizes for text in regular):
            forms = regular
        return [(text, "superlative" if text.endswith("st") else "comparative") for text in forms]


def _verb_form(irregular: str) -> str:
    if irregular.endswith("ing"):
        return "ing"
    return "third" if irregular.endswith("s") and irregular != "was" else "past"
