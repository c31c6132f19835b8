"""Races `ninefold solve` against the CaDiCaL SAT solver at proving puzzles unique.

    pip install python-sat
    python benches/cadical.py target/release/ninefold PUZZLES.txt...

A file has a puzzle on each line, of any standard size, in the symbols 1-9A-P with dots for
blanks. CaDiCaL gets the standard encoding, and is timed for two calls alone: to find a solution,
and to find none once that one is forbidden. Ninefold is timed as a whole process, on one thread.
The two take turns, each one's best round counts, and their solutions must agree.
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import isqrt
from pathlib import Path
from time import perf_counter

from pysat.solvers import Solver

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
BLANK = "."
VERSIONS = ["cadical153", "cadical195"]


class RaceError(Exception):
    """Bad input, or a solver that did not give the expected answer."""


@dataclass(frozen=True)
class Run:
    """One solver's pass over a file."""

    seconds: float
    solutions: list[str]


def box_height(size: int) -> int | None:
    """The rows in a box that is as square as it can be, if the size allows boxes."""
    return max((n for n in range(2, isqrt(size) + 1) if size % n == 0), default=None)


def read_puzzles(path: Path) -> list[str]:
    puzzles = []
    for number, line in enumerate(path.read_text(errors="replace").splitlines(), 1):
        if not (puzzle := line.strip().upper()):
            continue
        size = isqrt(len(puzzle))
        if size * size != len(puzzle) or size > len(SYMBOLS) or not box_height(size):
            raise RaceError(f"{path}:{number}: no grid has {len(puzzle)} cells")
        if strays := set(puzzle) - set(SYMBOLS[:size] + BLANK):
            raise RaceError(f"{path}:{number}: {min(strays)!r} is no digit or dot")
        puzzles.append(puzzle)
    if not puzzles:
        raise RaceError(f"{path}: no puzzle found")
    return puzzles


def units(size: int) -> Iterator[list[int]]:
    height = box_height(size) or 1
    width = size // height
    for n in range(size):
        top, left = n // height * height, n % height * width
        yield [n * size + i for i in range(size)]
        yield [i * size + n for i in range(size)]
        yield [(top + i // width) * size + left + i % width for i in range(size)]


def variable(size: int, cell: int, digit: int) -> int:
    return cell * size + digit + 1


@cache
def rules(size: int) -> list[list[int]]:
    """Each cell has exactly one digit, and each digit exactly one place in each unit."""
    digits = range(size)
    groups = [[variable(size, cell, d) for d in digits] for cell in range(size * size)]
    for unit in units(size):
        groups += [[variable(size, cell, d) for cell in unit] for d in digits]
    at_most_one = [[-a, -b] for group in groups for a, b in combinations(group, 2)]
    return groups + at_most_one


def prove_unique(version: str, puzzle: str) -> tuple[float, str]:
    """The seconds that CaDiCaL spent solving, and the solution."""
    size = isqrt(len(puzzle))
    with Solver(name=version, bootstrap_with=rules(size)) as solver:
        for cell, symbol in enumerate(puzzle):
            if symbol != BLANK:
                solver.add_clause([variable(size, cell, SYMBOLS.index(symbol))])

        def expect(satisfiable: bool) -> float:
            start = perf_counter()
            if solver.solve() != satisfiable:
                raise RaceError(f"{version} finds no unique solution to {puzzle}")
            return perf_counter() - start

        seconds = expect(satisfiable=True)
        placed: list[int] = [literal for literal in solver.get_model() if literal > 0]
        solver.add_clause([-literal for literal in placed])
        seconds += expect(satisfiable=False)
    return seconds, "".join(SYMBOLS[(literal - 1) % size] for literal in placed)


def run_cadical(version: str, puzzles: list[str]) -> Run:
    results = [prove_unique(version, puzzle) for puzzle in puzzles]
    return Run(sum(seconds for seconds, _ in results), [grid for _, grid in results])


def run_ninefold(binary: str, puzzles: list[str]) -> Run:
    size = str(isqrt(len(puzzles[0])))
    command = [binary, "solve", "--threads", "1", "--size", size, "--symbols", "1-9A-P"]
    text = "".join(f"{puzzle}\n" for puzzle in puzzles)
    start = perf_counter()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    seconds = perf_counter() - start
    if done.returncode != 0:
        raise RaceError(f"{binary} exited with {done.returncode}: {done.stderr.strip()}")
    return Run(seconds, done.stdout.splitlines())


def race(binary: str, puzzles: list[str], rounds: int) -> list[float]:
    """The best milliseconds per puzzle of each CaDiCaL version, and last of Ninefold."""
    ours: list[Run] = []
    theirs: dict[str, list[Run]] = {version: [] for version in VERSIONS}
    for version in VERSIONS * rounds:
        ours.append(run_ninefold(binary, puzzles))
        theirs[version].append(run_cadical(version, puzzles))
        if ours[-1].solutions != theirs[version][-1].solutions:
            raise RaceError(f"{binary} and {version} give different solutions")
    best = [min(run.seconds for run in runs) for runs in [*theirs.values(), ours]]
    return [1000 * seconds / len(puzzles) for seconds in best]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("ninefold", help="the binary to time")
    parser.add_argument("files", nargs="+", type=Path, help="puzzles with one solution each")
    parser.add_argument("--rounds", type=int, default=3, help="turns for each (default: 3)")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")

    sets = [(path.name, read_puzzles(path)) for path in args.files]
    print_row("ms per puzzle", "Puzzles", *VERSIONS, "Ninefold", "Over the faster")
    print_row("---", *["--:"] * (len(VERSIONS) + 3))
    for name, puzzles in sets:
        *theirs, ours = race(args.ninefold, puzzles, args.rounds)
        times = [f"{time:.3f}" for time in [*theirs, ours]]
        print_row(name, len(puzzles), *times, f"{min(theirs) / ours:.1f}×")


if __name__ == "__main__":
    try:
        main()
    except (RaceError, OSError) as error:
        sys.exit(f"cadical.py: {error}")
