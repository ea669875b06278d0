#!/usr/bin/env python3
"""Fit the weights of the cryptic solver to published clues, and write them as C++. See docs/cryptic.md.

The clues are clues/cryptic-train.tsv under $CWH_REFERENCE_DIR: a clue, its answer, its definitions and a
blogger's parse. Each model is sampled with the current weights, and the parses depend on the synonyms, so fit
`synonyms` and then `parses`, building after each. After a large change, do that twice.
"""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from fit_weights import Floats, Sample, fitted

_FOLDER = Path(__file__).resolve().parent.parent / "src/cryptic"
_MODELS = {"synonyms": "Likeness", "parses": "Merit"}
_NEWTON_STEPS = 25
_SHRINKAGE = 0.5
_SOURCE = """// Written by dictionaries/fit_cryptic.py.
#include "cryptic/features.h"

namespace cwh::cryptic {{

constinit const Tally<{enum}> {name}Weights = [] {{
    Tally<{enum}> weights;
{lines}    return weights;
}}();

}} // namespace cwh::cryptic
"""
# Bloggers write "LAGER (beer)", "(LAGER)< (beer, <returned)" and "[w]HEEL[s] (discs without rims)".
_GLOSS = re.compile(r"((?:[A-Z]|\[[a-z]+\])(?:[A-Z’' .-]|\[[a-z]+\])*)[)<*\"” ]*\(([^()]+)\)")


def _letters(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", text.upper())


def _glosses(parse: str) -> list[str]:
    return [f"{_letters(words)}={_letters(letters)}"
            for letters, gloss in _GLOSS.findall(parse) for words in [gloss, *gloss.split(",")]]


def _questions(path: Path, model: str) -> bytes:
    lines = []
    for line in path.read_text(encoding="utf-8").splitlines():
        clue, answer, definitions, parse = line.split("\t")
        facts = _glosses(parse) if model == "synonyms" else [_letters(one) for one in definitions.split("|")]
        lines.append(f"{clue}\t{answer}\t|{'|'.join(facts)}|\n")
    return "".join(lines).encode()


def _feature_names(enum: str) -> list[str]:
    text = (_FOLDER / "features.h").read_text(encoding="utf-8").partition(f"enum class {enum} ")[2]
    return re.findall(r"^    (\w+),$", text[:text.index("    Count,")], re.MULTILINE)


def _logistic_fit(command: list[str], questions: bytes, size: int) -> Floats:
    output = subprocess.run(command, input=questions, stdout=subprocess.PIPE, check=True).stdout
    rows = np.frombuffer(output, dtype=np.float32).reshape(-1, 2 + size).astype(np.float64)
    labels, log_chances, features = rows[:, 0], rows[:, 1], rows[:, 2:]
    # A wrong pair's chance of being sampled is unknown for a right one, so rows are weighted, not offset.
    counts = np.exp(-log_chances)
    weights = np.zeros(size)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-features @ weights))
        gradient = features.T @ (counts * (chances - labels)) + _SHRINKAGE * weights
        hessian = (features.T * (counts * chances * (1 - chances))) @ features + _SHRINKAGE * np.eye(size)
        weights = weights - np.linalg.solve(hessian, gradient)
    print(f"{labels.sum():.0f} right pairs, of mean log-odds {(features @ weights)[labels > 0].mean():.2f}")
    return weights


def _ranking_fit(command: list[str], questions: bytes, present: Floats) -> Floats:
    sample = Sample(command, questions, present)
    weights = fitted(sample, present)
    print(f"{len(sample.answers)} questions, {sample.loss(weights) / len(sample.answers):.3f} nats each")
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="has the dictionary and sample_cryptic built")
    parser.add_argument("model", choices=_MODELS)
    arguments = parser.parse_args()
    clues = Path(os.environ.get("CWH_REFERENCE_DIR", "")) / "clues/cryptic-train.tsv"
    if not clues.is_file():
        sys.exit("Set CWH_REFERENCE_DIR to a folder whose clues/ holds cryptic-train.tsv.")

    enum = _MODELS[arguments.model]
    names = _feature_names(enum)
    target = _FOLDER / f"{enum.lower()}_weights.cpp"
    present = dict(re.findall(r"::(\w+)\] = (\S+)F;", target.read_text(encoding="utf-8")))
    command = [str(arguments.build / "dictionaries/sample_cryptic"), arguments.model,
               str(arguments.build / "share/crossword-helper")]
    questions = _questions(clues, arguments.model)
    if arguments.model == "synonyms":
        weights = _logistic_fit(command, questions, len(names))
    else:
        weights = _ranking_fit(command, questions, np.array([float(present.get(name, 0)) for name in names]))
    lines = "".join(f"    weights[{enum}::{name}] = {value:.2f}F;\n" for name, value in zip(names, weights))
    target.write_text(_SOURCE.format(enum=enum, name=enum.lower(), lines=lines), encoding="utf-8")


if __name__ == "__main__":
    main()
