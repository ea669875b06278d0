"""How well and how fast `cwh cryptic` answers and explains published cryptic clues."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import published
from harness import Bench, Figure

from .knowledge import percent

MOST_MILLISECONDS = 100
MOST_MILLISECONDS_EVER = 1000
LONGEST_CLUES_TIMED = 10


@dataclass(frozen=True)
class Clue:
    text: str
    answer: str
    definitions: list[str]


@dataclass(frozen=True)
class Answer:
    word: str = ""
    definition: str = ""
    complete: bool = False


def read_clues(path: Path) -> list[Clue]:
    """A line has a clue, its answer and its definitions, which | separates."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return [Clue(row[0], row[1], row[2].split("|")) for row in rows]


def ask(bench: Bench, questions: Sequence[tuple[Clue, str]]) -> tuple[list[Answer], float]:
    """The first answer to each clue and pattern, and the milliseconds for each."""
    batch = bench.write("cryptic.tsv", (f"{clue.text}\t{pattern}" for clue, pattern in questions))
    answered = bench.run([bench.cwh, "cryptic", "--batch", batch, "--json"])
    lists = (json.loads(line)["answers"] for line in answered.output.splitlines())
    firsts = [Answer(found[0]["word"], found[0]["definition"], found[0]["complete"]) if found else Answer()
              for found in lists]
    return firsts, 1000 * answered.seconds / len(questions)


def every_second_letter(answer: str) -> str:
    return "".join("?" if place % 2 else letter for place, letter in enumerate(answer))


def ranking(bench: Bench, clues: Sequence[Clue]) -> Iterator[Figure]:
    cases = (("the enumeration", ["?" * len(clue.answer) for clue in clues], 32),
             ("every second letter", [every_second_letter(clue.answer) for clue in clues], 95))
    for given, patterns, goal in cases:
        firsts, milliseconds = ask(bench, list(zip(clues, patterns)))
        right = [first.word == clue.answer for clue, first in zip(clues, firsts)]
        yield percent(f"given {given}: first", right, goal)
        yield Figure("  a clue", milliseconds, "ms", at_most=MOST_MILLISECONDS)


def is_definition(words: str, clue: Clue) -> bool:
    """The blogger's words exactly, but for case and punctuation."""
    def bare(text: str) -> str:
        return re.sub(r"[\W_]", "", text).lower()

    return bare(words) in map(bare, clue.definitions)


def with_wrong_words(clues: Sequence[Clue]) -> Iterator[tuple[Clue, str]]:
    """Each clue with the next other answer of the same length, if there is one."""
    of_length: dict[int, list[str]] = defaultdict(list)
    for answer in dict.fromkeys(clue.answer for clue in clues):
        of_length[len(answer)].append(answer)
    for clue in clues:
        answers = of_length[len(clue.answer)]
        if len(answers) > 1:
            yield clue, answers[(answers.index(clue.answer) + 1) % len(answers)]


def explaining(bench: Bench, clues: Sequence[Clue]) -> Iterator[Figure]:
    parses, _ = ask(bench, [(clue, clue.answer) for clue in clues])
    yield percent("given the answer: a complete parse", [parse.complete for parse in parses])
    right = [parse.complete and is_definition(parse.definition, clue) for clue, parse in zip(clues, parses)]
    yield percent("  with the right definition", right, 50)
    parses, _ = ask(bench, list(with_wrong_words(clues)))
    yield percent("given a wrong word: a complete parse", [parse.complete for parse in parses], at_most=2)


def slowest(bench: Bench, clues: Sequence[Clue]) -> Figure:
    """Each clue is a process of its own, and has neither enumeration nor pattern to narrow the search."""
    longest = sorted((clue.text for clue in clues), key=len)[-LONGEST_CLUES_TIMED:]
    runs = (bench.best([bench.cwh, "cryptic", "--", text.rpartition("(")[0]], runs=2) for text in longest)
    return Figure("slowest of the longest clues", 1000 * max(run.seconds for run in runs), "ms",
                  at_most=MOST_MILLISECONDS_EVER)


def run(bench: Bench) -> Iterator[Figure]:
    reference = published.folder()
    if not reference:
        print("These figures need CWH_REFERENCE_DIR.", file=sys.stderr)
        return
    clues = read_clues(reference / "clues" / "cryptic-dev.tsv")
    yield from ranking(bench, clues)
    yield from explaining(bench, clues)
    yield slowest(bench, clues)
