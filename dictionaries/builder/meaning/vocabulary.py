"""Numbers the grid forms that the other tables speak of, commonest first so that the numbers are small."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ..spelling import grid_form
from ..sphinx import LanguageModel
from ..tables import Row


class Vocabulary:
    def __init__(
        self, with_vectors: Iterable[str], model: LanguageModel, thesaurus: Mapping[str, list[str]]
    ) -> None:
        self._zipfs: dict[str, float] = {}
        for word in model.vocabulary:
            if grid := grid_form(word):
                self._zipfs[grid] = max(self._zipfs.get(grid, 0.0), model.zipf([word]))
        listed = Counter(word for head, words in thesaurus.items() for word in (head, *words))
        grids = {word: grid_form(word) for word in [*sorted(listed), *model.vocabulary]}
        order = dict.fromkeys([*with_vectors, *filter(None, grids.values())])
        self.lines = {grid: line for line, grid in enumerate(order)}
        self.numbers = {word: self.lines[grid] for word, grid in grids.items() if grid}

    def line(self, text: str) -> int | None:
        return self.lines.get(grid_form(text) or "")

    def zipfs(self) -> list[float]:
        return [self._zipfs.get(grid, 0.0) for grid in self.lines]

    def rows(self) -> Iterator[Row]:
        for grid, zipf in zip(self.lines, self.zipfs()):
            yield grid, str(round(10 * zipf))


def gaps(numbers: Iterable[int]) -> str:
    """Write rising numbers as the differences between them, which compress far better."""
    rising = list(numbers)
    return " ".join(str(number - before) for before, number in zip([0, *rising], rising))
