"""Merges the sources' spellings into one entry per grid form."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from . import lists, scowl
from .inflection import Inflection
from .scoring import Scorer
from .spelling import grid_form, tokens
from .wordnet import WordNet

_EVERYDAY_SIZE = 35


@dataclass(frozen=True)
class Entry:
    display: str
    score: int


def clean_tier(
    words: Sequence[scowl.Word], sizes: Mapping[str, int], wordnet: WordNet,
    inflections: Sequence[Inflection], scorer: Scorer,
) -> dict[str, Entry]:
    """Give each grid form its best score and its best-known spelling."""
    spellings: dict[str, list[Inflection]] = {word.text: [] for word in words}
    spellings |= {lemma: [] for synset in wordnet.synsets for lemma in synset.lemmas}
    for inflection in inflections:
        spellings.setdefault(inflection.text, []).append(inflection)

    candidates: dict[str, list[Entry]] = defaultdict(list)
    for text, readings in spellings.items():
        if not text.endswith(("'s", "s'")) and (grid := grid_form(text)):
            candidates[grid].append(Entry(text, scorer.score(text, readings)))

    def preference(entry: Entry) -> tuple[bool, int, bool, bool, str]:
        """An everyday word beats a name or phrase: GOON is shown as "goon", not "go on"."""
        text = entry.display
        everyday = text.islower() and text in sizes and sizes[text] <= _EVERYDAY_SIZE and entry.score >= 40
        return everyday, entry.score, text in sizes, "-" not in text, text

    return {
        grid: Entry(max(rivals, key=preference).display, max(rival.score for rival in rivals))
        for grid, rivals in candidates.items()
    }


def corrected(entries: dict[str, Entry], inflections: Iterable[Inflection]) -> dict[str, Entry]:
    """Apply the lists of scores and of caps."""
    corrections = lists.scored_spellings("scores.txt")
    if unknown := sorted(corrections.keys() - entries.keys()):
        raise ValueError(f"scores.txt: no source has {' '.join(unknown)}")
    entries = entries | {grid: Entry(*correction) for grid, correction in corrections.items()}

    listed = {grid: score for grid, (_, score) in lists.scored_spellings("caps.txt").items()}
    inflected = {
        grid: listed[base] for form in inflections
        if (base := grid_form(form.base)) in listed and (grid := grid_form(form.text))
    }
    caps = inflected | listed
    for grid, entry in entries.items():
        cap = min(caps.get(part, entry.score) for part in (grid, *map(str.upper, tokens(entry.display))))
        entries[grid] = Entry(entry.display, min(entry.score, cap))
    return entries
