#!/usr/bin/env python3
"""Fit the weights of search by meaning to published clues, and write them as a header. See docs/clues.md.

The clues are clues/train.tsv and clues/quick-train.tsv under $CWH_REFERENCE_DIR. The weights maximise the
likelihood of each answer among the words of its length, and among those that share every second letter. The
first set is too large for memory, so it is sampled using the current weights. After a large change, run this
twice.

With --library it fits the weights of past clues instead, with clues/archive.tsv.gz as the library.
"""

import argparse
import gzip
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_SOURCES = Path(__file__).resolve().parent.parent / "src"
_CLUE_FILES = ("train.tsv", "quick-train.tsv")
_NEWTON_STEPS = 40
_SETTLED = 1e-3
_SHRINKAGE = 0.05
_HEADER = """// Written by dictionaries/fit_weights.py.
#pragma once

#include "{header}"

namespace cwh {{

inline constexpr {type} {name} = [] {{
    {type} weights;
{lines}    return weights;
}}();

}} // namespace cwh
"""


@dataclass(frozen=True)
class Model:
    """Where a model's features and weights are in the C++ sources, and their names there."""

    header: str
    weights_file: str
    enum: str
    type: str
    name: str

    def feature_names(self) -> list[str]:
        text = (_SOURCES / self.header).read_text(encoding="utf-8")
        return re.findall(r"^    (\w+),$", text[:text.index("    Count,")], re.MULTILINE)

    def present_weights(self) -> Floats:
        text = (_SOURCES / self.weights_file).read_text(encoding="utf-8")
        weights = dict(re.findall(r"::(\w+)\] = (\S+)F;", text))
        return np.array([float(weights.get(name, 0)) for name in self.feature_names()])

    def write(self, weights: Floats) -> None:
        lines = "".join(f"    weights[{self.enum}::{name}] = {value:.2f}F;\n"
                        for name, value in zip(self.feature_names(), weights))
        text = _HEADER.format(header=self.header, type=self.type, name=self.name, lines=lines)
        (_SOURCES / self.weights_file).write_text(text, encoding="utf-8")


_MEANING = Model("clues/clue_features.h", "clues/clue_weights.h", "Feature", "Features", "clueWeights")
_RECALL = Model("recall/recall_features.h", "recall/recall_weights.h", "Recall", "RecallFeatures",
                "recallWeights")


class Sample:
    """The rows of a program in sampler/."""

    def __init__(self, command: list[str], clues: bytes, weights: Floats) -> None:
        output = subprocess.run(command, input=clues, stdout=subprocess.PIPE, check=True).stdout
        rows = np.frombuffer(output, dtype=np.float32).reshape(-1, 2 + len(weights)).astype(np.float64)
        _, self.answers, self.question = np.unique(rows[:, 0], return_index=True, return_inverse=True)
        self.log_chances = rows[:, 1]
        self.features = np.ascontiguousarray(rows[:, 2:])

    def probabilities(self, weights: Floats) -> Floats:
        """Each row is weighted by the inverse of its sampling probability."""
        logs = self.features @ weights - self.log_chances
        odds = np.exp(logs - np.maximum.reduceat(logs, self.answers)[self.question])
        result: Floats = odds / np.add.reduceat(odds, self.answers)[self.question]
        return result

    def loss(self, weights: Floats) -> float:
        surprise = -np.log(self.probabilities(weights)[self.answers] + 1e-300).sum()
        return float(surprise + _SHRINKAGE / 2 * weights @ weights)

    def newton_step(self, weights: Floats) -> Floats:
        weighted = self.features * self.probabilities(weights)[:, None]
        expected = np.add.reduceat(weighted, self.answers)
        gradient = (expected - self.features[self.answers]).sum(axis=0) + _SHRINKAGE * weights
        hessian = weighted.T @ self.features - expected.T @ expected + _SHRINKAGE * np.eye(len(weights))
        step: Floats = -np.linalg.solve(hessian, gradient)
        return step


def fitted(sample: Sample, weights: Floats) -> Floats:
    for _ in range(_NEWTON_STEPS):
        step, before = sample.newton_step(weights), sample.loss(weights)
        while np.abs(step).max() > _SETTLED and sample.loss(weights + step) > before:
            step /= 2
        weights = weights + step
        if np.abs(step).max() <= _SETTLED:
            break
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="has the dictionary and the programs of sampler/ built")
    parser.add_argument("--library", action="store_true", help="fit the weights of past clues")
    arguments = parser.parse_args()
    folder = Path(os.environ.get("CWH_REFERENCE_DIR", "")) / "clues"
    if not all((folder / name).is_file() for name in _CLUE_FILES):
        sys.exit(f"Set CWH_REFERENCE_DIR to a folder whose clues/ holds {' and '.join(_CLUE_FILES)}.")
    clues = b"".join((folder / name).read_bytes() for name in _CLUE_FILES)

    model = _RECALL if arguments.library else _MEANING
    weights = model.present_weights()
    programs, data = arguments.build / "dictionaries", arguments.build / "share/crossword-helper"
    with tempfile.NamedTemporaryFile() as archive:
        if arguments.library:
            Path(archive.name).write_bytes(gzip.decompress((folder / "archive.tsv.gz").read_bytes()))
            command = [programs / "sample_recall", data, archive.name]
        else:
            command = [programs / "sample_features", data, *weights]
        sample = Sample([str(argument) for argument in command], clues, weights)
    weights = fitted(sample, weights)
    print(f"{len(sample.answers)} questions, {sample.loss(weights) / len(sample.answers):.3f} nats each")
    model.write(weights)


if __name__ == "__main__":
    main()
