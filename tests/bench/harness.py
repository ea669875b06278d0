"""What the suites share: the programs, the word list, timing and reporting."""

import math
import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import make_bench_list

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Figure:
    """One measurement; without a bound it is only reported."""

    name: str
    value: float
    unit: str
    detail: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool:
        low = -math.inf if self.at_least is None else self.at_least
        high = math.inf if self.at_most is None else self.at_most
        return low <= self.value <= high

    def __str__(self) -> str:
        bounds = (("≥", self.at_least), ("≤", self.at_most))
        goal = " ".join(f"{sign} {bound:.4g}" for sign, bound in bounds if bound is not None)
        verdict = goal and ("ok" if self.met else "MISSED")
        line = f"{self.name:<36} {self.value:8.1f} {self.unit:<3} {goal:<8} {verdict:<7}{self.detail}"
        return line.rstrip()


@dataclass(frozen=True)
class Run:
    """Its seconds are CPU time, user plus system, which other work on the machine disturbs least."""

    seconds: float
    output: str


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def tool(name: str, package: str) -> str:
    return shutil.which(name) or sys.exit(f"The benchmarks need {name}: install the package {package}.")


def pin(cores: set[int]) -> None:
    if cores:
        os.sched_setaffinity(0, cores)


class Bench:
    """Runs programs with settings and caches of their own, in a scratch folder."""

    def __init__(self, programs: Path, scratch: Path) -> None:
        self.programs = programs
        self.cwh = programs / "cwh"
        self.scratch = scratch
        self.cache = scratch / "cache"
        # Empty where the system cannot pin a process.
        self.cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()
        # The C locale is where grep is fastest.
        self.environment = os.environ | {
            "LC_ALL": "C",
            "XDG_CACHE_HOME": str(self.cache),
            "XDG_CONFIG_HOME": str(scratch / "config"),
            "XDG_DATA_HOME": str(scratch / "data"),
        }

    def pin_to_one_core(self) -> None:
        pin(set(sorted(self.cores)[-1:]))

    @contextmanager
    def all_cores(self) -> Iterator[None]:
        pin(self.cores)
        try:
            yield
        finally:
            self.pin_to_one_core()

    @cached_property
    def scores(self) -> dict[str, int]:
        """The benchmark's words, in alphabetical order."""
        make_bench_list.require_sources()
        return dict(sorted(make_bench_list.build().items()))

    @cached_property
    def word_list(self) -> Path:
        return self.write("list.txt", (f"{word};{score}" for word, score in self.scores.items()))

    def write(self, name: str, lines: Iterable[str]) -> Path:
        path = self.scratch / name
        with path.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
        return path

    def run(self, command: Command, statuses: Sequence[int] = (0, 1)) -> Run:
        """Output goes to a file, since grep stops early when it writes to /dev/null."""
        with (self.scratch / "stdout").open("w+", encoding="utf-8") as output:
            start = children_seconds()
            process = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, env=self.environment,
                                     cwd=self.scratch, text=True, errors="replace")
            seconds = children_seconds() - start
            if process.returncode not in statuses:
                sys.exit(f"{process.stderr}{' '.join(map(str, command))} ended with {process.returncode}")
            output.seek(0)
            return Run(seconds, output.read())

    def best(self, command: Command, runs: int = 7, statuses: Sequence[int] = (0, 1)) -> Run:
        """The fastest run, since noise only ever adds time."""
        return min((self.run(command, statuses) for _ in range(runs)), key=lambda run: run.seconds)

    def peak_megabytes(self, command: Command) -> float:
        """Through GNU time, since a child of this process would inherit its peak."""
        report = self.scratch / "memory"
        self.run([tool("time", "time"), "--format=%M", f"--output={report}", *command])
        return int(report.read_text().split()[-1]) / 1024

    def instructions(self, command: Command) -> int:
        """Counted by Valgrind, and so the same on every run."""
        report = self.scratch / "instructions"
        self.run([tool("valgrind", "valgrind"), "--tool=cachegrind", "--cache-sim=no",
                  f"--cachegrind-out-file={report}", *command])
        return int(report.read_text().split()[-1])

    def batch(self, words: Path, patterns: Sequence[str]) -> Run:
        """One `cwh match --batch`, with the seconds for each pattern, start-up left out."""
        command: Command = [self.cwh, "match", "--words", words, "--batch"]
        start_up = self.best([*command, self.write("patterns.txt", [])])
        whole = self.best([*command, self.write("patterns.txt", patterns)])
        return Run(max(whole.seconds - start_up.seconds, 0) / len(patterns), whole.output)
