#!/usr/bin/python3
"""Trains the network that reads a cell's digit or letter, on made-up cells alone, and writes its weights.

It needs python3-numpy, python3-pil, libopenblas0 and the fonts named in shapes.py, and takes some minutes.
"""

import argparse
import random
from pathlib import Path

import numpy as np

import cells
import network
from network import Floats

WEIGHTS = Path(__file__).resolve().parents[2] / "resources/vision/glyphs.weights"

# The scores: for a sudoku's cell, for a crossword's cell, and then one that says "handwritten".
SCORES = {
    cells.DIGITS: slice(0, len(cells.DIGITS)),
    cells.LETTERS: slice(len(cells.DIGITS), len(cells.DIGITS) + len(cells.LETTERS)),
}
OUTPUTS = len(cells.DIGITS) + len(cells.LETTERS) + 1
# Kernel, stride, inputs and outputs.
LAYERS = [
    (4, 2, 1, 24),
    (3, 2, 24, 48),
    (3, 1, 48, 56),
    (3, 1, 56, 64),
    (3, 1, 64, 128),
    (1, 1, 128, OUTPUTS),
]
BATCH = 64
TOP_RATE = 0.003


def make_examples(count: int, noise: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """Inks, the probabilities wanted for each, and a mask of the scores that apply to each."""
    inks = np.zeros((count, cells.SIDE, cells.SIDE), np.float32)
    wanted, masks = np.zeros((2, count, OUTPUTS), np.float32)
    for index in range(count):
        cell = cells.make_cell(noise)
        scores = SCORES[cell.alphabet]
        inks[index] = cell.ink
        wanted[index, scores.start + cell.alphabet.index(cell.character)] = 1
        wanted[index, -1] = cell.is_handwritten
        masks[index, scores] = masks[index, -1] = 1
    return inks, wanted, masks


def probabilities(scores: Floats) -> Floats:
    result = np.empty_like(scores)
    for part in SCORES.values():
        odds = np.exp(np.maximum(scores[:, part] - scores[:, part].max(1, keepdims=True), -20))
        result[:, part] = odds / odds.sum(1, keepdims=True)
    result[:, -1] = 1 / (1 + np.exp(-scores[:, -1].clip(-20, 20)))
    return result


def train(count: int, epochs: int) -> list[network.Layer]:
    random.seed(1)
    noise = np.random.default_rng(1)
    inks, wanted, masks = make_examples(count, noise)
    layers = [network.Layer(*shape, noise) for shape in LAYERS]
    batches = count // BATCH
    for epoch in range(epochs):
        missed = np.zeros(OUTPUTS)
        for step, batch in enumerate(np.array_split(noise.permutation(count), batches)):
            done = (epoch + step / batches) / epochs
            errors = (probabilities(network.forward(layers, inks[batch])) - wanted[batch]) * masks[batch]
            network.learn(layers, errors / len(batch), TOP_RATE * min(done / 0.03, 1 - done))
            missed += (errors < -0.5).sum(0) / count
        print(f"Pass {epoch + 1}: {missed[:-1].sum():.2%} misread, {missed[-1]:.2%} mistaken for print")
    return layers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cells", type=int, default=180_000, help="how many cells to make up")
    parser.add_argument("--passes", type=int, default=3, help="how often to go through them")
    arguments = parser.parse_args()
    WEIGHTS.write_bytes(b"".join(layer.packed() for layer in train(arguments.cells, arguments.passes)))


if __name__ == "__main__":
    main()
