"""Matches the cues to the dictionary's entries, and finds the inflections that share them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from .editorial import Cued
from .entries import Entry
from .inflection import Inflection, with_s, with_suffix
from .spelling import grid_form, tokens
from .tables import Row

_SHORTEST_BASE = 3  # AS is not the plural of A, nor HAS of HA.
_SHORTEST_VERB = 4
_VERB_FORMS = ("third", "past", "ing")


def rows(cues: Mapping[str, Cued], entries: Mapping[str, Entry]) -> Iterator[Row]:
    for grid, cued in sorted(cues.items()):
        if grid not in entries:
            raise cued.line.error(f"{cued.spelling!r} is not in the dictionary; give it a score")
        yield grid, cued.spelling, str(cued.favour), "|".join(cued.cues)


def further_inflections(
    cues: Mapping[str, Cued], entries: Mapping[str, Entry], known: Sequence[Inflection]
) -> Iterator[Inflection]:
    """Yield the inflections of cued entries that WordNet does not cover: "Oreos", "zoned out"."""
    explained = cues.keys() | {grid_form(text) for form in known for text in (form.text, form.base)}
    verbs: dict[str, list[Inflection]] = defaultdict(list)
    for form in known:
        if form.form in _VERB_FORMS:
            verbs[form.base].append(form)

    for grid, cued in cues.items():
        for form in _guessed_forms(cued.spelling, verbs) if len(grid) >= _SHORTEST_BASE else ():
            guessed = grid_form(form.text) or ""
            if guessed in entries and guessed not in explained and _spelt_alike(form.text, entries[guessed]):
                yield form


def _guessed_forms(base: str, verbs: Mapping[str, Sequence[Inflection]]) -> Iterator[Inflection]:
    stem = base.removesuffix(".")
    yield from (Inflection(text, base, "plural") for text in sorted({with_s(stem), stem + "s"}))
    head, space, rest = base.partition(" ")
    if space:
        yield from (Inflection(f"{form.text} {rest}", base, form.form) for form in verbs.get(head, ()))
    elif base.islower() and len(base) >= _SHORTEST_VERB:
        yield Inflection(with_suffix(base, "ed"), base, "past")
        yield Inflection(with_suffix(base, "ing"), base, "ing")


def _spelt_alike(text: str, entry: Entry) -> bool:
    """The same letters may be another word: "Andes" is not the plural of "and e", nor "Ames" of "âme"."""
    return tokens(text) == tokens(entry.display) and text[0].isupper() == entry.display[0].isupper()
