"""The well-known puzzles and their right answers."""

import csv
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
