"""`read`, against the command's `convert`."""

import gzip
import json
from pathlib import Path

import pandas as pd
import pytest

import ninefold

AWKWARD = Path(__file__).parents[2] / "batch/tests/misreads"
REFUSED = ("letters-a-to-i.json", "plus-blanks.txt")
EXPECTED = sorted(path for path in AWKWARD.glob("*.expected") if path.stem not in REFUSED)


@pytest.mark.filterwarnings("ignore::ninefold.PuzzleWarning")
@pytest.mark.parametrize("expected", EXPECTED, ids=lambda path: path.stem)
def test_an_awkward_file_gives_the_puzzles_of_the_command(expected, command):
    table = ninefold.read(expected.with_suffix(""))
    assert table.puzzles == command(f"convert {expected.with_suffix('')}")
    assert "malformed" not in ninefold.solve_many(table.puzzles, **table.kind).statuses


def test_a_compressed_table_keeps_its_columns(tmp_path, minimal):
    lines = minimal * 40
    solutions = ninefold.solve_many(lines).solutions
    given = pd.DataFrame({"id": range(len(lines)), "quizzes": lines, "solutions": solutions})
    (tmp_path / "set.csv.gz").write_bytes(gzip.compress(given.to_csv(index=False).encode(), 1))
    table = ninefold.read(tmp_path / "set.csv.gz")
    assert (len(table), table.kind, table.lines[-1]) == (12_000, {}, 12_001)
    ids = [str(number) for number in given.id]
    assert table.columns() == {"puzzle": lines, "solution": solutions, "id": ids}


def test_json_values_keep_their_types_and_places(tmp_path, minimal):
    records = [{"id": 2**60 + 1, "tags": ["a"]}, {"id": None}, {"late": 0.5}]
    text = "\n".join(json.dumps({"puzzle": minimal[0], **record}) for record in records)
    (tmp_path / "set.jsonl").write_text(text)
    fields = ninefold.read(tmp_path / "set.jsonl").fields
    assert fields == {name: [it.get(name) for it in records] for name in ("id", "tags", "late")}


def test_a_damaged_record_is_named_or_keeps_its_place(tmp_path, minimal):
    path = tmp_path / "set.txt"
    path.write_text("\n".join(["# title", minimal[0], minimal[1][1:], minimal[2]]))
    with pytest.raises(ninefold.MalformedError, match=r"set\.txt:3: expected 81 cells, found 80"):
        ninefold.read(path)
    table = ninefold.read(path, errors="coerce")
    assert table.puzzles == [minimal[0], None, minimal[2]]
    assert table.errors == {1: f"{path}:3: expected 81 cells, found 80"}


def test_other_kinds_come_with_the_arguments_that_they_need(tmp_path):
    made = ninefold.generate(2, seed=1, size=6, variant="jigsaw")
    (tmp_path / "jigsaws.txt").write_text("\n".join(it.puzzle for it in made))
    table = ninefold.read(tmp_path / "jigsaws.txt", variant="jigsaw")
    assert table.kind == {"size": 6, "variant": "jigsaw"}
    assert table.puzzles == [it.puzzle for it in made]


def test_doubts_are_warned_of_up_to_a_point(tmp_path, minimal):
    wrong = ninefold.solve(minimal[1]).solution
    (tmp_path / "set.csv").write_text("puzzle,solution\n" + f"{minimal[0]},{wrong}\n" * 30)
    with pytest.warns(ninefold.PuzzleWarning) as caught:
        assert len(ninefold.read(tmp_path / "set.csv").warnings) == 30
    assert "set.csv:2: the stated solution contradicts" in str(caught[0].message)
    assert len(caught) == 11


def test_what_cannot_be_read_says_why_in_the_words_of_python(tmp_path, minimal):
    with pytest.raises(FileNotFoundError, match=r"none\.txt"):
        ninefold.read(tmp_path / "none.txt")
    (tmp_path / "two.csv").write_text(f"a,b\n{minimal[0]},{minimal[1]}\n")
    with pytest.warns(ninefold.PuzzleWarning, match="the column option chooses it"):
        assert ninefold.read(tmp_path / "two.csv").puzzles == [minimal[0]]
    with pytest.warns(ninefold.PuzzleWarning, match="contradicts"):
        assert ninefold.read(tmp_path / "two.csv", column=2).puzzles == [minimal[1]]
    with pytest.raises(ninefold.MalformedError, match="no puzzle found"):
        ninefold.read(AWKWARD / "plus-blanks.txt")
