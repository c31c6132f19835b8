"""The extension that NINEFOLD_SQLITE names, in the real `sqlite3` shell."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

CRATE = Path(__file__).parents[1]
CASES = list(
    csv.DictReader((CRATE / "../../data/cases.tsv").read_text().splitlines(), delimiter="\t")
)
PUZZLE = {case["name"]: case["puzzle"] for case in CASES}
SMALL = "1..4..1..3..4.23"
EXTENSION = os.environ["NINEFOLD_SQLITE"]


def shell(sql):
    script = f".load '{EXTENSION}'\n.nullvalue NULL\n{sql}"
    command = ["sqlite3", "-bail", "-batch"]
    return subprocess.run(command, input=script, text=True, capture_output=True, check=False)


def rows(sql):
    run = shell(sql)
    assert (run.returncode, run.stderr) == (0, "")
    return [line.split("|") for line in run.stdout.splitlines()]


def error(sql):
    run = shell(sql)
    assert run.returncode == 1
    return run.stderr


@pytest.mark.parametrize("case", CASES, ids=PUZZLE)
def test_well_known_puzzles_get_their_answers(case):
    calls = (
        "sudoku_status(p), sudoku_count(p, 20000), sudoku_solve(p), sudoku_status(sudoku_solve(p))"
    )
    [[status, count, solution, again]] = rows(f"SELECT {calls} FROM (SELECT '{case['puzzle']}' p);")
    assert (status, int(count)) == (case["status"], min(int(case["solutions"]), 20000))
    assert again == ("unique" if int(count) else "NULL")
    if status == "unique":
        assert solution == case["solution"]


def test_null_gives_null():
    calls = "sudoku_solve(NULL), sudoku_status(NULL), sudoku_canon(NULL), sudoku_count(NULL, 1)"
    assert rows(f"SELECT {calls}, sudoku_count('{PUZZLE['easy1']}', NULL);") == [["NULL"] * 5]


def test_the_canonical_form_is_minlex():
    form = "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9."
    assert rows(f"SELECT sudoku_canon('{PUZZLE['inkala-2012']}');") == [[form]]


def test_blobs_and_utf16_databases_are_read():
    puzzle = PUZZLE["easy1"]
    assert rows(f"SELECT sudoku_status(x'{puzzle.encode().hex()}');") == [["unique"]]
    assert rows(f"PRAGMA encoding = 'UTF-16';\nSELECT sudoku_status('{puzzle}');") == [["unique"]]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("'123'", "expected 81 cells, found 3"),
        ("'12?'", "line 1, column 3: '?' is not a digit or a blank"),
        (f"'{PUZZLE['easy1']}' || char(0)", "line 1, column 82"),
        ("x'ff'", "the puzzle is not text"),
        (PUZZLE["easy1"].replace(".", "0"), "the puzzle is a number"),
    ],
)
def test_what_is_not_a_puzzle_is_an_error_but_has_a_status(value, cause):
    for function, more in [("sudoku_solve", ""), ("sudoku_canon", ""), ("sudoku_count", ", 1")]:
        assert f"{function}: {cause}" in error(f"SELECT {function}({value}{more});")
    assert rows(f"SELECT sudoku_status({value});") == [["malformed"]]


@pytest.mark.parametrize("limit", ["0", "-1", "1.5", "'many'"])
def test_a_limit_must_be_a_positive_integer(limit):
    assert "the limit must be" in error(f"SELECT sudoku_count('{PUZZLE['easy1']}', {limit});")


def test_the_functions_work_in_a_schema_that_is_not_trusted():
    puzzle = PUZZLE["easy1"]
    schema = f"""
        PRAGMA trusted_schema = OFF;
        CREATE TABLE book (puzzle TEXT, solution AS (sudoku_solve(puzzle)),
                           status AS (sudoku_status(puzzle)), n AS (sudoku_count(puzzle, 2)));
        CREATE UNIQUE INDEX once ON book (sudoku_canon(puzzle));
        INSERT INTO book VALUES ('{puzzle}');
    """
    assert rows(schema + "SELECT status, n FROM book;") == [["unique", "1"]]
    assert "UNIQUE constraint" in error(schema + f"INSERT INTO book VALUES ('{puzzle[::-1]}');")


def test_other_kinds_are_read_only_when_a_kind_is_given():
    calls = "sudoku_status(p), sudoku_status(p, 'auto'), sudoku_status(p, 'size=6')"
    calls += ", sudoku_solve(p, 'size=4'), sudoku_solve(p, 'diagonal'), sudoku_solve(p, NULL)"
    [row] = rows(f"SELECT {calls} FROM (SELECT '{SMALL}' p);")
    assert row == ["malformed", "unique", "malformed", "1234341223414123", "NULL", "NULL"]


def test_each_row_may_have_its_own_kind_or_rules():
    empty = "." * 16
    values = f"('{empty}', 'auto'), ('{empty}', 'latin'), ('{empty}', 'box=2x2,diagonal')"
    values += ", ('.Shape~4x4.Cage~3~R1C1~R1C2', '')"
    found = rows(f"SELECT sudoku_count(column1, 999, column2) FROM (VALUES {values});")
    assert found == [["288"], ["576"], ["48"], ["48"]]


@pytest.mark.parametrize(("kind", "cause"), [("'spiral'", "the kind: expected"), ("4", "be text")])
def test_a_wrong_kind_is_an_error_even_for_a_status(kind, cause):
    assert cause in error(f"SELECT sudoku_status('{SMALL}', {kind});")


def test_a_puzzle_that_may_lack_a_rule_is_refused():
    drawn = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "line": [{"lines": [["R1C1", "R1C2"]]}]})
    assert "no rule explains" in error(f"SELECT sudoku_solve('{drawn}', 'auto');")


def test_a_game_gets_its_wrong_cells_or_a_hint():
    [[wrong]] = rows(f"SELECT sudoku_hint('{SMALL}', '.32.............', 'auto');")
    assert json.loads(wrong) == {
        "status": "wrong",
        "text": "r1c2 and r1c3 are wrong.",
        "wrong_cells": ["r1c2", "r1c3"],
        "placement": None,
        "steps": [],
    }
    puzzle = PUZZLE["sqlite-example"]
    [[hint]] = rows(f"SELECT sudoku_hint('{puzzle}', '{puzzle}');")
    assert json.loads(hint)["placement"] == json.loads(hint)["steps"][-1]["placement"] is not None
    assert "the entries: expected 81" in error(f"SELECT sudoku_hint('{puzzle}', '123');")
    index = "CREATE TABLE games (p, e); CREATE INDEX hints ON games (sudoku_hint(p, e));"
    assert "non-deterministic" in error(index)


def test_the_benchmark_finds_that_the_recursive_query_agrees(tmp_path):
    (tmp_path / "easy.txt").write_text(PUZZLE["weekly-challenge"] + "\n" + PUZZLE["easy1"])
    script = [sys.executable, CRATE / "benches/recursive.py", EXTENSION, tmp_path / "easy.txt"]
    assert "ratio" in subprocess.check_output([*script, "--sample", "2"], text=True)
