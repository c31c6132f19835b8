"""Times `solve_many` on an array against the Rust library's batch call on the same puzzles.

The Rust side is `crates/python/benches/batch.rs`, which this builds and runs with cargo.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import ninefold


def read(path: Path, count: int) -> NDArray[np.uint8]:
    """The first puzzle on each line of a file, repeated or cut to `count`."""
    found = re.findall(rb"^[^#\n]*?([0-9.]{81})", path.read_bytes(), re.MULTILINE)
    if not found:
        sys.exit(f"{path}: no line holds a puzzle")
    digits = np.frombuffer(b"".join(found).replace(b".", b"0"), np.uint8) - np.uint8(ord("0"))
    return np.resize(digits, (count, 81))


def time_rust(puzzles: NDArray[np.uint8], threads: int, runs: int) -> tuple[float, int]:
    """The best time, and the number of unique puzzles."""
    command = ["cargo", "bench", "-q", "-p", "ninefold-python", "--bench", "batch", "--"]
    output = subprocess.check_output(
        [*command, str(threads), str(runs)], input=puzzles.tobytes(), cwd=Path(__file__).parent
    )
    seconds, unique = output.split()
    return float(seconds), int(unique)


def time_python(puzzles: NDArray[np.uint8], threads: int, runs: int) -> tuple[float, int]:
    """The same for `solve_many`, with the making of its results."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        outcomes = ninefold.solve_many(puzzles, threads=threads)
        times.append(time.perf_counter() - start)
        unique = int(np.sum(outcomes.codes == ninefold.STATUSES.index("unique")))
        del outcomes
    return min(times), unique


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="puzzles, one on a line")
    parser.add_argument("--count", type=int, default=1_000_000)
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--runs", type=int, default=7)
    args = parser.parse_args()

    puzzles = read(args.file, args.count)
    rust, expected = time_rust(puzzles, args.threads, args.runs)
    print(f"{args.count:,} puzzles on {args.threads} threads, best of {args.runs}")
    print(f"Rust solve_batch   {rust:8.4f} s")
    for kind in ("uint8", "int64"):
        seconds, unique = time_python(puzzles.astype(kind), args.threads, args.runs)
        if unique != expected:
            sys.exit(f"Python found {unique} unique puzzles, and Rust {expected}")
        print(f"solve_many, {kind}  {seconds:8.4f} s  {seconds / rust:.2f} times Rust's")


if __name__ == "__main__":
    main()
