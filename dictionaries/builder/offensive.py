"""Decides which entries are hidden as slurs or obscenities."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from . import npm
from .editorial import Editorial
from .entries import Entry
from .inflection import Inflection, with_s, with_suffix
from .scoring import LOWEST
from .spelling import grid_form, tokens
from .wordnet import Synset, WordNet

_USAGE_DOMAINS = {"06717170", "06718862", "07124340"}  # Disparagement, ethnic slur, obscenity.
_SEXUAL_SENSE = re.compile(
    r"sexual (intercourse|activity|relations)|have sex|copulat|for (a )?penis|genitals"
)
_NEVER_INNOCENT = re.compile(r"fuck|(?<!s)nigger|cocksuck|^(bull|horse|dip|ape|bat|chicken)shit|^whore")
# These are often compounded or misspelt on the web, so the search tier is checked for them as substrings.
_SELDOM_INNOCENT = re.compile(
    r"shit(?!a|sh|zu|su|o)|(?<!s)cunt|(?<!s)nigg(?!l)|fagg|^fag(?!a|e|i|u)|fags?$|f+u+c*k+(in|er|ed)"
    r"|fcuk|^fck"
    r"|bitch|slut|whor(e|in)|dildo|jizz|^twat|(?<!s)wank|a(ss|rse)hole|blowjob|handjob|gangbang|bukk?ak|porn"
    r"|^(cum|cock|dick|clit)(s|ed|m?ing|head|face|bag|hole|dump|slap|wad|suck.*|lick.*)$|titt(y|ie)|pussy"
    r"|^piss|^retard(?!an)|(?<![aeiosu])tard(s|ed)?$|mast[eu]rbat|circlejerk|^trann(y|ie)|^kike|^milf(s|$)"
)
# Harmless alone or in a name, but seldom in a phrase.
_CRUDE_IN_RUNS = re.compile(
    r"anal|anus|ass(es)?|boob(s|ies)?|cocks?|dicks?|horny|orgasms?|penis|pricks?|queers?"
    r"|rap(ed?|ing)|tits?|vagina"
)


def hidden(
    entries: Mapping[str, Entry], editorial: Editorial, wordnet: WordNet, inflections: Iterable[Inflection]
) -> set[str]:
    """Return the grid forms of offensive words, their inflections and the phrases that use them."""
    allowed = set(editorial.allowed)
    roots = (_cuss_words() | _wordnet_words(wordnet) | set(editorial.denied)) - allowed
    roots &= entries.keys()

    bases: dict[str, set[str]] = defaultdict(set)
    for inflection in inflections:
        if (grid := grid_form(inflection.text)) and (base := grid_form(inflection.base)):
            bases[grid].add(base)
    guessed = {form for root in roots for form in _guessed_forms(root)}
    # A form with an innocent base stays: SPICED comes from SPICE.
    words = roots | {grid for grid in guessed | bases.keys() if bases[grid] <= roots}
    words -= allowed

    def is_offensive(grid: str, entry: Entry) -> bool:
        parts = [token.removesuffix("'s") for token in tokens(entry.display)]
        if grid in words or any(part.upper() in words or _NEVER_INNOCENT.search(part) for part in parts):
            return True
        return entry.score < LOWEST and _looks_crude(entry.display, parts)

    def is_allowed(grid: str) -> bool:
        return grid in allowed or (grid not in roots and bool(bases[grid] & allowed))

    return {grid for grid, entry in entries.items() if is_offensive(grid, entry) and not is_allowed(grid)}


def is_delicate(synset: Synset) -> bool:
    """Return whether a sense is sexual or abusive, and so should not be the first one shown."""
    return not _USAGE_DOMAINS.isdisjoint(synset.usages) or bool(_SEXUAL_SENSE.search(synset.definition))


def _looks_crude(display: str, parts: Iterable[str]) -> bool:
    in_run = " " in display and display[1:].islower()
    return any(_SELDOM_INNOCENT.search(part) or (in_run and _CRUDE_IN_RUNS.fullmatch(part)) for part in parts)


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
