#!/usr/bin/env python3
"""Fit the weights of search by meaning to published clues, and write them as a header. See docs/clues.md.

The clues are clues/train.tsv and clues/quick-train.tsv under $CWH_REFERENCE_DIR. The weights maximise the
likelihood of each answer among the words of its length, and among those that share every second letter. The
first set is too large for memory, so it is sampled using the current weights. After a large change, run this
twice.
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_SOURCES = Path(__file__).resolve().parent.parent / "src" / "clues"
_WEIGHTS = _SOURCES / "clue_weights.h"
_CLUE_FILES = ("train.tsv", "quick-train.tsv")
_NEWTON_STEPS = 40
_SETTLED = 1e-3
_SHRINKAGE = 0.05
_HEADER = """// Written by dictionaries/fit_weights.py.
#pragma once

#include "clues/clue_features.h"

namespace cwh {{

inline constexpr Features clueWeights = [] {{
    Features weights;
{lines}    return weights;
}}();

}} // namespace cwh
"""


def feature_names() -> list[str]:
    text = (_SOURCES / "clue_features.h").read_text(encoding="utf-8")
    return re.findall(r"^    (\w+),$", text[:text.index("    Count,")], re.MULTILINE)


def present_weights(names: list[str]) -> Floats:
    weights = dict(re.findall(r"::(\w+)\] = (\S+)F;", _WEIGHTS.read_text(encoding="utf-8")))
    return np.array([float(weights.get(name, 0)) for name in names])


class Sample:
    """The rows of sampler/main.cpp."""

    def __init__(self, build: Path, clues: bytes, weights: Floats) -> None:
        program, data = build / "dictionaries/sample_features", build / "share/crossword-helper"
        command = [str(argument) for argument in (program, data, *weights)]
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
    parser.add_argument("build", type=Path, help="has the targets dictionary and sample_features built")
    build = parser.parse_args().build
    files = [Path(os.environ.get("CWH_REFERENCE_DIR", "")) / "clues" / name for name in _CLUE_FILES]
    if not all(file.is_file() for file in files):
        sys.exit(f"Set CWH_REFERENCE_DIR to a folder whose clues/ holds {' and '.join(_CLUE_FILES)}.")
    clues = b"".join(file.read_bytes() for file in files)

    names = feature_names()
    weights = present_weights(names)
    sample = Sample(build, clues, weights)
    weights = fitted(sample, weights)
    print(f"{len(sample.answers)} questions, {sample.loss(weights) / len(sample.answers):.3f} nats each")
    lines = "".join(f"    weights[Feature::{name}] = {value:.2f}F;\n" for name, value in zip(names, weights))
    _WEIGHTS.write_text(_HEADER.format(lines=lines), encoding="utf-8")


if __name__ == "__main__":
    main()
