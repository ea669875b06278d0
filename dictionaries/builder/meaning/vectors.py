"""Sharpens spaCy's word vectors, and shrinks them to under three bits a dimension.

Each vector is drawn towards those of the word's neighbours in the other sources (retrofitting). The strongest
directions, which tell frequency and spelling rather than meaning, are then damped (partial whitening). Many
coarse dimensions keep more of the meaning than few fine ones.
"""

from collections.abc import Container, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from .. import spacy
from ..spelling import grid_form
from .neighbours import Neighbours

Table = NDArray[np.float64]

_COMMON_WORDS = 85_000
_SAMPLE_WORDS = 30_000
_WHITENING = 0.3  # 0.5 would make every direction equally strong.
_WEAKEST_DIRECTION = 1e-4
_STEP = 0.6  # In standard deviations.
_ZERO_LEVEL = 8
_LEVELS = 16


def chosen_rows(known: Container[str]) -> dict[str, int]:
    """Map grid forms, commonest on the web first, to rows of spaCy's table."""
    rows: dict[str, int] = {}
    for word, row in spacy.rows().items():
        grid = grid_form(word)
        if grid and (len(rows) < _COMMON_WORDS or grid in known):
            rows.setdefault(grid, row)
    return rows


def packed(rows: Sequence[int], pulls: Iterable[tuple[float, Neighbours]]) -> bytes:
    """Return the vectors with two dimensions to a byte, the first in the low half."""
    own = _whitened(spacy.vectors()[list(rows)].astype(np.float64))
    table = own.copy()
    for strength, neighbours in pulls:
        table += strength * _towards(neighbours, own)
    table = _whitened(table) * np.sqrt(table.shape[1]) / _STEP
    levels = np.clip(np.rint(table) + _ZERO_LEVEL, 0, _LEVELS - 1).astype(np.uint8)
    return bytes((levels[:, 0::2] | levels[:, 1::2] << 4).tobytes())


def _unit(table: Table) -> Table:
    scaled: Table = table / np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-9)
    return scaled


def _towards(neighbours: Neighbours, table: Table) -> Table:
    sums = np.zeros_like(table)
    for word, others in neighbours.items():
        kept = [other for other in others if other < len(table) and other != word]
        if word < len(table) and kept:
            sums[word] = np.array([others[other] for other in kept]) @ table[kept]
    return _unit(sums)


def _whitened(table: Table) -> Table:
    table = _unit(table)
    table -= table[:_SAMPLE_WORDS].mean(axis=0)
    sample = table[:_SAMPLE_WORDS]
    strengths, directions = np.linalg.eigh(sample.T @ sample)
    damping = np.maximum(strengths, _WEAKEST_DIRECTION * strengths[-1]) ** -_WHITENING
    # Turning back keeps the dimensions alike in size, and the result free of the eigenvectors' signs.
    return _unit(table @ (directions * damping @ directions.T))
