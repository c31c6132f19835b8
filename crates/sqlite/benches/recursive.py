"""Times `sudoku_solve` against a recursive query, both in the `sqlite3` shell."""

import argparse
import itertools
import re
import subprocess
import sys
import tempfile
from pathlib import Path

QUERY = Path(__file__).with_suffix(".sql")

SCRIPT = """
CREATE TABLE puzzles (puzzle TEXT);
.import puzzles.txt puzzles
CREATE TABLE sample AS SELECT puzzle FROM puzzles LIMIT {sample};
{query}
.timer on
CREATE TABLE slow AS SELECT * FROM recursive_solutions;
SELECT 'solved', count(sudoku_solve(puzzle)) FROM puzzles;
SELECT count(sudoku_solve(puzzle)) FROM puzzles;
SELECT count(sudoku_solve(puzzle)) FROM puzzles;
.timer off
SELECT 'agreed', count(*) FROM slow JOIN sample ON id = sample.rowid
WHERE grid = sudoku_solve(puzzle);
"""


def read(path: Path, count: int) -> list[str]:
    """The first puzzle on each line of a file, repeated or cut to `count`."""
    found = re.findall(r"^[^#\n]*?([0-9.]{81})", path.read_text(), re.MULTILINE)
    if not found:
        sys.exit(f"{path}: no line holds a puzzle")
    return [line.replace("0", ".") for line in itertools.islice(itertools.cycle(found), count)]


def run(extension: Path, puzzles: list[str], sample: int) -> str:
    """What the shell prints for the script."""
    path = str(extension.absolute()).replace("\\", "\\\\").replace('"', '\\"')
    script = f'.load "{path}"' + SCRIPT.format(sample=sample, query=QUERY.read_text())
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "puzzles.txt").write_text("\n".join(puzzles))
        shell = ["sqlite3", "-bail", "-batch"]
        return subprocess.check_output(shell, input=script, text=True, cwd=folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extension", type=Path)
    parser.add_argument("file", type=Path, help="puzzles with solutions, one on a line")
    parser.add_argument("--count", type=int, default=100_000, help="puzzles for the extension")
    parser.add_argument("--sample", type=int, default=20, help="puzzles for the recursive query")
    args = parser.parse_args()
    if not 0 < args.sample <= args.count:
        parser.error("--sample must be from 1 to --count")

    output = run(args.extension, read(args.file, args.count), args.sample)
    if f"solved|{args.count}\n" not in output or f"agreed|{args.sample}\n" not in output:
        sys.exit(f"a puzzle has no solution, or the answers differ:\n{output}")
    slow, *fast = map(float, re.findall(r"Run Time: real ([0-9.]+)", output))
    if not min(fast):
        sys.exit("too quick for the shell's clock: raise --count")
    query, function = slow / args.sample, min(fast) / args.count
    print(f"recursive query  {query * 1e6:12.2f} µs a puzzle, over {args.sample:,}")
    print(f"sudoku_solve     {function * 1e6:12.2f} µs a puzzle, over {args.count:,}, best of 3")
    print(f"ratio            {query / function:12.0f}")


if __name__ == "__main__":
    main()
