"""Generates the regular forms that English, and crosswords, derive from familiar words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from .entries import Entry
from .inflection import Inflection, with_s
from .wordnet import WordNet

_FAMILIAR = 44
_LONGEST_STEM = 6
_PARTICLES = ("at", "in", "on", "to", "up", "off", "out")
_ROMAN_PLACES = (
    ("", "M", "MM", "MMM"),
    ("", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"),
    ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"),
    ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"),
)


def roman_numerals() -> Iterator[str]:
    return map("".join, product(*_ROMAN_PLACES))


def plurals(entries: Mapping[str, Entry]) -> Iterator[str]:
    """Yield the plurals of short names and abbreviations that are not too obscure: "Ednas", "rtes"."""
    for grid, entry in entries.items():
        text = entry.display
        if 2 < len(grid) <= _LONGEST_STEM and entry.score >= 28 and re.fullmatch(r"[A-Za-z]+[^sS]", text):
            if not text.islower():
                yield text + "s" if text.endswith("y") or text.isupper() else with_s(text)
            elif len(grid) <= 4 and not text.endswith("ed"):
                yield with_s(text)


def verb_forms(
    entries: Mapping[str, Entry], wordnet: WordNet, inflections: Sequence[Inflection], attested: set[str]
) -> Iterator[str]:
    """Inflect the attested compounds of a familiar verb: "rerates" from "rerate", "saws at" from "saw at"."""
    for inflection in inflections:
        verb, text = inflection.base, inflection.text
        entry = entries.get(verb.upper())
        if inflection.form not in ("third", "past", "ing") or not entry or entry.score < _FAMILIAR:
            continue
        forms = {verb.upper(), text.upper(), with_s(verb).upper(), verb.removesuffix("e").upper() + "ED"}
        if any("RE" + form in attested for form in forms):
            yield from ("re" + verb, "re" + text)
        if "UN" + verb.upper() in attested:  # "unloved" alone does not imply a verb.
            yield "un" + text
        if len(verb) <= _LONGEST_STEM and (verb, "v") in wordnet.senses:
            for particle in _PARTICLES:
                if any(form + particle.upper() in attested for form in forms):
                    yield from (f"{verb} {particle}", f"{text} {particle}")
