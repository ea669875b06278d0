#!/usr/bin/env python3
"""Run the benchmarks on one core and compare each figure with its goal.

A suite is a module in suites/ with a function `run(bench)` that yields Figures.
The exit status is 1 if a goal is missed.
"""

import argparse
import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path

from harness import Bench

SUITES = sorted(module.name for module in pkgutil.iter_modules([str(Path(__file__).parent / "suites")]))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, metavar="DIR", help="a release build's programs")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)}; default all")
    arguments = parser.parse_args()
    for name in arguments.suites:
        if name not in SUITES:
            parser.error(f"there is no suite {name}; choose from {', '.join(SUITES)}")
    if not (arguments.bin / "cwh").is_file():
        parser.error(f"{arguments.bin} holds no cwh")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    all_met = True
    with tempfile.TemporaryDirectory(prefix="cwh-bench-") as scratch:
        bench = Bench(arguments.bin.resolve(), Path(scratch))
        bench.pin_to_one_core()
        if not bench.cores:
            print("This system cannot pin a process to one core.", file=sys.stderr)
        for name in arguments.suites or SUITES:
            print(f"\n{name}")
            for figure in importlib.import_module(f"suites.{name}").run(bench):
                print(f"  {figure}", flush=True)
                all_met &= figure.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
