"""Merges the sources' spellings into one entry per grid form."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from . import scowl
from .editorial import DROPPED, Scored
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


def rescored(entries: Mapping[str, Entry], scores: Mapping[str, Scored]) -> dict[str, Entry]:
    """Add, change and drop entries according to the project's own scores."""
    merged = {**entries, **{grid: Entry(item.spelling, item.score) for grid, item in scores.items()}}
    return {grid: entry for grid, entry in merged.items() if entry.score != DROPPED}


def capped(
    entries: Mapping[str, Entry], listed: Mapping[str, Scored], inflections: Iterable[Inflection]
) -> dict[str, Entry]:
    """A cap also applies to a word's inflections, and to the phrases that use it."""
    caps = {
        grid: listed[base].score for form in inflections
        if (base := grid_form(form.base) or "") in listed and (grid := grid_form(form.text))
    }
    caps |= {grid: item.score for grid, item in listed.items()}

    def score(grid: str, entry: Entry) -> int:
        parts = (grid, *map(str.upper, tokens(entry.display)))
        return min(entry.score, *(caps.get(part, entry.score) for part in parts))

    return {grid: Entry(entry.display, score(grid, entry)) for grid, entry in entries.items()}
