"""Runs the commands of a release's transcripts, and compares their outputs and exit codes.

    python3 replay.py PAGE...

It runs them in the current folder, with the `ninefold` on PATH. Output must be the same to the
byte, except that `csv` and `jsonl` may have gained columns.
"""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path


def steps(page: Path) -> Iterator[tuple[str, str, int]]:
    """Each command of the page's `console` blocks, with its output and its exit code."""
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.M | re.S):
        for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, shown = step.split("\n", 1)
            code = re.search(r"\[exit (\d+)\]\n\Z", shown)
            yield (command, shown[: code.start()], int(code[1])) if code else (command, shown, 0)


def includes(output: object, shown: object) -> bool:
    """Whether the two values are equal, apart from keys that only `output` has."""
    if isinstance(output, dict) and isinstance(shown, dict):
        return all(key in output and includes(output[key], shown[key]) for key in shown)
    if isinstance(output, list) and isinstance(shown, list):
        return len(output) == len(shown) and all(map(includes, output, shown))
    return type(output) is type(shown) and output == shown


def parsed(command: str, text: str) -> object:
    """The rows of `csv` and `jsonl`, and any other output as it is."""
    lines = text.splitlines()
    if "--format csv" in command:
        return list(csv.DictReader(lines))
    if "--format jsonl" in command:
        # A transcript puts `_` in the place of a sentence, whose wording may change.
        return [json.loads(line.replace('":_', '":null')) for line in lines]
    return text


def passes(command: str, shown: str, code: int) -> bool:
    # Columns are taken by name here, so those that a transcript takes by place are all kept.
    command = re.sub(r"(--format csv) \| cut -d, -f[\d-]+$", r"\1 | cat", command)
    ran = subprocess.run(
        ["sh", "-c", command], input="", capture_output=True, text=True, timeout=120, check=False
    )
    if ran.returncode == code and includes(parsed(command, ran.stdout), parsed(command, shown)):
        return True
    print(f"$ {command}\nreleased:\n{shown}[exit {code}]")
    print(f"now:\n{ran.stdout}{ran.stderr}[exit {ran.returncode}]\n")
    return False


def main() -> None:
    results = [passes(*step) for page in sys.argv[1:] for step in steps(Path(page))]
    print(f"{sum(results)} of {len(results)} commands print what the release printed")
    sys.exit(not results or not all(results))


if __name__ == "__main__":
    main()
