"""Times each function on many puzzles against the Rust libraries doing the same job.

The Rust side is `many.rs`, which this builds with cargo. It starts from the same data as Python:
`Grid`s for an array of uint8, rows of `i64` for one of int64, and `String`s for a list or an Arrow
column. The two take turns, their results must agree, and each one's best time is printed.

Both keep every turn's results, so that each turn pays for new pages of memory, as a job that is
done once does. With `--reuse-memory` both drop them, and the next turn finds those pages ready.
Python would return its strings' pages to the system, so it keeps one string in a thousand.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from pathlib import Path
from subprocess import PIPE
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa  # type: ignore[import-untyped, unused-ignore]
from numpy.typing import NDArray

import ninefold

Digits = NDArray[np.uint8]
FORMS = {"uint8": "grids", "int64": "rows", "arrow": "strings", "list": "strings"}
"""Each form of column, and the form that Rust has the same data in."""
MOST_TURNS = 8
"""Unless more are asked for. The results of a turn may take a gigabyte."""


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
    if FORMS[form] != "strings":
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


def time_rust(rust: subprocess.Popen[str], request: str) -> tuple[float, int]:
    """The seconds that a request takes, and its checksum."""
    assert rust.stdout
    print(request, file=rust.stdin, flush=True)
    seconds, checksum = rust.stdout.readline().split()
    return float(seconds), int(checksum)


def time_python(job: Job, given: list[Any], checksum: int | None) -> tuple[float, Any]:
    """The seconds that a call takes, and its result."""
    start = time.perf_counter()
    result = job.call(*given)
    seconds = time.perf_counter() - start
    if checksum is not None and job.checksum(result) != checksum:
        sys.exit("the results of Python and Rust differ")
    return seconds, result


def a_few_items(result: Any) -> list[Any]:
    """One in a thousand of each list in a result."""
    results = vars(result).values() if is_dataclass(result) else [result]
    return [column[::1000] for column in results if isinstance(column, list)]


def compare(
    rust: subprocess.Popen[str], name: str, data: dict[str, list[Any]], args: argparse.Namespace
) -> None:
    """Prints a line for each form of `data`. In a turn, each side does the job in each form."""
    job, count = JOBS[name], max(1, round(args.count * JOBS[name].share))
    given = {form: [*(it[:count] for it in whole), args.threads] for form, whole in data.items()}
    times: dict[str, list[float]] = {it: [] for it in ["grids", *map(FORMS.__getitem__, data)]}
    rust_forms, turns, end = list(times), 0, time.perf_counter() + args.seconds
    kept: list[Any] = []
    while turns < args.turns or (turns < MOST_TURNS and time.perf_counter() < end):
        checksums = {}
        for form in rust_forms:
            seconds, checksums[form] = time_rust(rust, f"{name} {form} {count} {args.threads}")
            times[form].append(seconds)
        for form in data:
            checksum = None if turns else checksums[FORMS[form]]
            seconds, result = time_python(job, given[form], checksum)
            times.setdefault(form, []).append(seconds)
            kept.append(a_few_items(result) if args.reuse_memory else result)
            del result
        turns += 1
    for form in data:
        ours, theirs, on_grids = (1000 * min(times[it]) for it in (form, FORMS[form], "grids"))
        ratios = f"{theirs:8.1f} {ours / theirs:5.2f} {on_grids:12.1f} {ours / on_grids:5.2f}"
        print(f"{name:16} {form:5} {count:9,} {turns:5} {ours:10.1f} {ratios}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="unique classic puzzles")
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--turns", type=int, default=1, help="the fewest turns at a job")
    parser.add_argument("--seconds", type=float, default=8, help="how long to start more turns")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, default=JOBS)
    parser.add_argument("--forms", nargs="+", choices=FORMS, default=FORMS)
    parser.add_argument("--reuse-memory", action="store_true", help="drop each turn's results")
    args = parser.parse_args()

    program, digits = build(), columns(args.file, args.count)
    data = {form: [in_form(column, form) for column in digits] for form in args.forms}
    print(f"{args.file.name}, {args.threads} threads")
    print("job              form    puzzles turns Python, ms Rust, ms ratio on Grids, ms ratio")
    with tempfile.TemporaryDirectory() as folder:
        newlines = np.full((args.count, 1), ord("\n"), np.uint8)
        np.hstack([np.hstack(digits) + np.uint8(ord("0")), newlines]).tofile(f"{folder}/grids")
        command = [program, f"{folder}/grids", *["--reuse-memory"] * args.reuse_memory]
        for name in args.jobs:
            with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as rust:
                for form in args.forms:
                    # Rust has loaded its puzzles once it answers.
                    time_rust(rust, f"count_many {FORMS[form]} 1 1")
                compare(rust, name, data, args)


if __name__ == "__main__":
    main()
