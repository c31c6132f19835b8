"""Times each function on many puzzles against the Rust libraries doing the same job.

The Rust side is `many.rs`, which this builds with cargo. The two take turns, and their results must
agree. An array is compared with Rust's grids, and a list or an Arrow column with Rust's strings.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped, unused-ignore]
from numpy.typing import NDArray

import ninefold

Digits = NDArray[np.uint8]
FORMS = {"uint8": "grids", "int64": "grids", "list": "strings", "arrow": "strings"}


class Job(NamedTuple):
    """A call, given the puzzles, solutions, answers and threads; and the checksum of its result."""

    call: Callable[[Any, Any, Any, int], Any]
    checksum: Callable[[Any], int]
    share: float = 1.0
    """The share of the puzzles that it gets."""


def digit_sum(grids: Iterable[Any], cell: int) -> int:
    if isinstance(grids, np.ndarray):
        return int(grids[:, cell].sum())
    return sum(int(grid[cell].replace(".", "0")) for grid in grids)


def correct(checks: ninefold.Checks) -> int:
    return list(checks.statuses).count("correct")


JOBS = {
    "solve_many": Job(
        lambda p, s, a, t: ninefold.solve_many(p, threads=t), lambda r: digit_sum(r.solutions, 0)
    ),
    "count_many": Job(lambda p, s, a, t: ninefold.count_many(p, threads=t), lambda r: sum(r.found)),
    "check_many": Job(lambda p, s, a, t: ninefold.check_many(p, s, threads=t), correct),
    "check_many_wrong": Job(lambda p, s, a, t: ninefold.check_many(p, a, threads=t), correct),
    "shuffle_many": Job(
        lambda p, s, a, t: ninefold.shuffle_many(p, s, seed=1, threads=t),
        lambda r: digit_sum(r.solutions, 0),
    ),
    "canon_many": Job(
        lambda p, s, a, t: ninefold.canon_many(p, threads=t), lambda r: digit_sum(r, 80)
    ),
    "dedupe": Job(lambda p, s, a, t: ninefold.dedupe(p, threads=t), sum),
    "rate_many": Job(
        lambda p, s, a, t: ninefold.rate_many(p, threads=t),
        lambda r: sum(map(len, r.hardest)),
        share=0.005,
    ),
}


def columns(path: Path, count: int) -> list[Digits]:
    """Random equivalents of a file's puzzles, their solutions, and answers with a tenth wrong."""
    text = "".join(filter(None, ninefold.read(path).puzzles)).replace(".", "0")
    digits = np.resize(np.frombuffer(text.encode(), np.uint8) - np.uint8(ord("0")), (count, 81))
    puzzles = np.asarray(ninefold.shuffle_many(digits, seed=0).puzzles)
    outcomes = ninefold.solve_many(puzzles)
    if not np.all(outcomes.statuses == "unique"):
        sys.exit(f"{path}: every puzzle must be unique")
    answers = outcomes.solutions.copy()
    answers[::10, 40] = answers[::10, 40] % 9 + 1
    return [puzzles, outcomes.solutions, answers]


def in_form(digits: Digits, form: str) -> Any:
    if FORMS[form] == "grids":
        return digits.astype(form)
    text = (digits + np.uint8(ord("0"))).tobytes().decode()
    lines = [text[start : start + 81] for start in range(0, len(text), 81)]
    return lines if form == "list" else pa.array(lines)


def build() -> str:
    """The path of the Rust side."""
    command = "cargo bench -q -p ninefold-python --bench many --no-run --message-format json"
    output = subprocess.check_output(command.split(), cwd=Path(__file__).parent)
    paths = [json.loads(line).get("executable") for line in output.splitlines()]
    return str(list(filter(None, paths))[-1])


def race(rust: subprocess.Popen[str], request: str, job: Job, given: list[Any]) -> list[float]:
    """The seconds that Rust and Python take, once each."""
    assert rust.stdout
    print(request, file=rust.stdin, flush=True)
    seconds, checksum = rust.stdout.readline().split()
    start = time.perf_counter()
    result = job.call(*given)
    elapsed = time.perf_counter() - start
    if job.checksum(result) != int(checksum):
        sys.exit(f"{request}: the results of Python and Rust differ")
    return [float(seconds), elapsed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="unique classic puzzles")
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=JOBS)
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=FORMS)
    args = parser.parse_args()

    program, digits = build(), columns(args.file, args.count)
    print(f"{args.threads} threads, best of {args.runs}")
    print(f"{'job':17} {'form':6} {'puzzles':>9} {'Rust, s':>8} {'Python, s':>9} ratio")
    with tempfile.TemporaryDirectory() as folder:
        newlines = np.full((args.count, 1), ord("\n"), np.uint8)
        np.hstack([np.hstack(digits) + np.uint8(ord("0")), newlines]).tofile(f"{folder}/grids")
        command, pipe = [program, f"{folder}/grids"], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as rust:
            for form in args.forms:
                whole = [in_form(column, form) for column in digits]
                for name in args.jobs:
                    count = max(1, round(args.count * JOBS[name].share))
                    request = f"{name} {FORMS[form]} {count} {args.threads}"
                    given = [*(column[:count] for column in whole), args.threads]
                    runs = [race(rust, request, JOBS[name], given) for _ in range(args.runs)]
                    theirs, ours = np.min(runs, axis=0)
                    times = f"{theirs:8.3f} {ours:9.3f} {ours / theirs:5.2f}"
                    print(f"{name:17} {form:6} {count:9,} {times}", flush=True)


if __name__ == "__main__":
    main()
