"""The well-known puzzles and their right answers, and the command to compare with."""

import csv
import os
import subprocess
from pathlib import Path

import pytest

TABLE = Path(__file__).parents[3] / "data/cases.tsv"
CASES = list(csv.DictReader(TABLE.read_text().splitlines(), delimiter="\t"))


@pytest.fixture
def cases():
    return CASES


@pytest.fixture(params=CASES, ids=lambda case: case["name"])
def case(request):
    return request.param


@pytest.fixture
def puzzle():
    """The puzzles by name."""
    return {case["name"]: case["puzzle"] for case in CASES}


@pytest.fixture(scope="session")
def minimal():
    """300 minimal puzzles. A test must not change the list."""
    return TABLE.with_name("minimal.txt").read_text().split()[:300]


@pytest.fixture(scope="session")
def command():
    """Runs the command that NINEFOLD_COMMAND names on some lines, and gives those it prints."""

    def run(arguments, lines=()):
        words = [os.environ["NINEFOLD_COMMAND"], *arguments.split(), "--quiet"]
        text = "".join(f"{line}\n" for line in lines)
        ran = subprocess.run(words, input=text, text=True, capture_output=True, check=False)
        assert ran.returncode < 2, ran.stderr
        return ran.stdout.splitlines()

    return run
