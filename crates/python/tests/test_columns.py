"""The forms that a column may come in, and the frames that results go into."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import ninefold


def numbers(lines):
    return [[int(cell) for cell in line.replace(".", "0")] for line in lines]


FORMS = {
    "generator": iter,
    "nested lists": lambda lines: np.reshape(numbers(lines), (-1, 9, 9)).tolist(),
    "flat lists": numbers,
    "list of arrays": lambda lines: list(np.array(numbers(lines))),
    "numpy strings": np.array,
    "pandas": lambda lines: pd.Series(lines, index=range(len(lines), 0, -1)),
    "pandas objects": lambda lines: pd.Series(lines, dtype=object),
    "pandas categories": lambda lines: pd.Series(lines, dtype="category"),
    "pandas lists": lambda lines: pd.Series(numbers(lines)),
    "pandas slice": lambda lines: pd.Series(["x", *lines], dtype="string[pyarrow]").iloc[1:],
    "nullable frame": lambda lines: pd.DataFrame(numbers(lines), dtype="Int64").astype(object),
    "polars": pl.Series,
    "polars lists": lambda lines: pl.Series(numbers(lines)),
    "arrow": pa.array,
    "arrow slice": lambda lines: pa.array(["x", *lines, "y"])[1:-1],
    "arrow chunks": lambda lines: pa.chunked_array([lines[:1], [], lines[1:170], lines[170:]]),
    "arrow views": lambda lines: pa.array(lines, pa.string_view()),
    "arrow dictionary": lambda lines: pa.array(lines).dictionary_encode(),
    "arrow lists": lambda lines: pa.array(numbers(lines), pa.list_(pa.int8(), 81)),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_of_column_gives_what_a_list_does(minimal, form):
    expected = ninefold.solve_many(minimal)
    assert ninefold.solve_many(form(minimal)) == expected
    assert ninefold.check_many(minimal, form(expected.solutions)).statuses == ["correct"] * 300


@pytest.mark.parametrize(
    "form", [list, pd.Series, pl.Series, pa.array, lambda it: pd.Series(it, dtype="string")]
)
def test_a_null_keeps_its_place(minimal, form):
    column = form([minimal[0], None, minimal[1]])
    assert ninefold.solve_many(column, errors="coerce").statuses[1:] == ["malformed", "unique"]
    assert ninefold.check_many(minimal[:3], column).reasons[1] == "no answer is given"
    with pytest.raises(ninefold.MalformedError, match=r"^puzzles\[1\]: expected a string"):
        ninefold.count_many(column)


@pytest.mark.parametrize("form", [list, pa.array])
def test_plain_lines_and_other_text_may_alternate(minimal, form):
    solutions = ninefold.solve_many(minimal).solutions

    def mixed(lines):
        return form([f" {line}\n" if index % 50 == 7 else line for index, line in enumerate(lines)])

    assert ninefold.solve_many(mixed(minimal)).solutions == solutions
    assert ninefold.check_many(minimal, mixed(solutions)).statuses == ["correct"] * 300
    expected = ninefold.shuffle_many(minimal, solutions, seed=1)
    assert ninefold.shuffle_many(mixed(minimal), mixed(solutions), seed=1) == expected


def results(puzzles):
    solved = ninefold.solve_many(puzzles, errors="coerce")
    return [
        solved,
        ninefold.count_many(puzzles, 5, errors="coerce"),
        ninefold.rate_many(puzzles, errors="coerce"),
        ninefold.check_many(puzzles, solved.solutions, errors="coerce"),
        ninefold.shuffle_many(puzzles, solved.solutions, seed=1, errors="coerce"),
    ]


def test_results_drop_into_any_frame(minimal):
    array = np.array(numbers(["." * 81, *minimal[:3]])).reshape(-1, 9, 9)
    array[1, 0, 0] = 10
    for result in results(["." * 81, "123", *minimal[1:3]]) + results(array):
        columns = pickle.loads(pickle.dumps(result)).columns()
        shape = (4, len(columns))
        assert pd.DataFrame(index=[5, 3, 2, 9]).assign(**columns).shape == shape
        assert pa.table(columns).shape == pl.DataFrame(columns).shape == shape
        assert pl.Object not in pl.DataFrame(columns).dtypes


def test_an_array_gets_arrays_with_the_same_values(minimal):
    lines = ["." * 81, *minimal[:40]]
    for listed, arrayed in zip(results(lines), results(np.array(numbers(lines))), strict=True):
        for name, column in vars(listed).items():
            found = getattr(arrayed, name)
            assert isinstance(found, np.ndarray)
            if found.ndim == 2:
                column = numbers(column)
            assert [None if it != it else it for it in found.tolist()] == column


@pytest.mark.parametrize("empty", [[], np.zeros((0, 81), int), pa.array([], pa.string())])
def test_an_empty_column_gives_empty_columns(empty):
    for result in results(empty):
        assert {len(column) for column in result.columns().values()} == {0}
    assert len(ninefold.canon_many(empty)) == len(ninefold.dedupe(empty)) == 0


def test_one_puzzle_may_be_anything_that_numpy_takes(minimal):
    class Tensor:
        def __array__(self, dtype=None, copy=None):
            return rows

    rows = np.reshape(numbers(minimal[:1]), (9, 9))
    for form in (pd.DataFrame(rows), pl.DataFrame(rows), Tensor(), pa.array(rows.ravel())):
        assert ninefold.solve(form) == ninefold.solve(minimal[0])
    with pytest.raises(TypeError, match=r"r1c1: expected an integer, 0 for a blank, found .*float"):
        ninefold.solve(pd.DataFrame(rows).replace(0, np.nan))


def test_many_where_one_belongs_is_named_as_that(minimal):
    rows = np.array(numbers(minimal[:2]))
    for many in (minimal[:2], pd.Series(minimal[:2]), rows, rows.reshape(2, 9, 9)):
        with pytest.raises((TypeError, ninefold.MalformedError), match="for many puzzles, use"):
            ninefold.rate(many)
    with pytest.raises(ValueError, match="pass one column of the table"):
        ninefold.rate_many(pd.DataFrame({"puzzle": minimal}))
    with pytest.raises(ValueError, match="expected 300 answers, one a puzzle, found 299"):
        ninefold.check_many(minimal, minimal[1:])
