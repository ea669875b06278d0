"""Decides which entries are hidden as slurs or obscenities."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from . import lists, npm
from .entries import Entry
from .inflection import Inflection, with_s, with_suffix
from .spelling import grid_form, tokens
from .wordnet import WordNet

_USAGE_DOMAINS = {"06717170", "06718862", "07124340"}  # Disparagement, ethnic slur, obscenity.
_NEVER_INNOCENT = re.compile(r"FUCK|(?<!S)NIGGER|COCKSUCK|^(BULL|HORSE|DIP|APE|BAT|CHICKEN)SHIT|^WHORE")


def hidden(entries: Mapping[str, Entry], wordnet: WordNet, inflections: Iterable[Inflection]) -> set[str]:
    """Return the grid forms of offensive words, their inflections and the phrases that use them."""
    allowed = lists.grid_forms("offensive-allow.txt")
    roots = (_cuss_words() | _wordnet_words(wordnet) | lists.grid_forms("offensive-deny.txt")) - allowed
    roots &= entries.keys()

    bases: dict[str, set[str]] = defaultdict(set)
    for inflection in inflections:
        if (grid := grid_form(inflection.text)) and (base := grid_form(inflection.base)):
            bases[grid].add(base)
    guessed = {form for root in roots for form in _guessed_forms(root)}
    # A form with an innocent base stays: SPICED comes from SPICE.
    words = roots | {grid for grid in guessed | bases.keys() if bases[grid] <= roots}
    words -= allowed

    def is_offensive(grid: str, display: str) -> bool:
        uses_word = any(token.upper() in words for token in tokens(display))
        return grid in words or uses_word or bool(_NEVER_INNOCENT.search(grid))

    def is_allowed(grid: str) -> bool:
        return grid in allowed or (grid not in roots and bool(bases[grid] & allowed))

    return {
        grid for grid, entry in entries.items() if is_offensive(grid, entry.display) and not is_allowed(grid)
    }


def _cuss_words() -> set[str]:
    """Return the words rated 2, "likely" profane. Those rated 0 and 1 are mostly harmless."""
    texts = re.findall(r"^  '?(.+?)'?: 2\b", npm.CUSS.read("index.js").decode(), re.MULTILINE)
    return {grid for text in texts if (grid := grid_form(text))}


def _wordnet_words(wordnet: WordNet) -> set[str]:
    """Return the lemmas that are offensive in every sense."""
    verdicts: dict[str, bool] = {}
    for synset in wordnet.synsets:
        marked = not _USAGE_DOMAINS.isdisjoint(synset.usages)
        for lemma in synset.lemmas:
            if grid := grid_form(lemma):
                verdicts[grid] = marked and verdicts.get(grid, True)
    return {grid for grid, always in verdicts.items() if always}


def _guessed_forms(root: str) -> set[str]:
    """Return likely inflections, since WordNet lacks many of these words."""
    word = root.lower()
    forms = {word + "s", with_s(word)}
    if word.endswith("o"):
        forms.add(word + "es")
    stem = word + word[-1] if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word) else word
    forms |= {with_suffix(stem, "ed"), with_suffix(stem, "ing")}
    if word.endswith("y"):
        forms |= {with_suffix(word, "er"), with_suffix(word, "est")}
    return {form.upper() for form in forms}
