"""`solve_many`, against `solve`."""

import pickle

import numpy as np
import pandas as pd
import pytest

import ninefold

INTEGERS = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4"]


def digits(lines):
    return np.array(
        [[int(cell) for cell in (line or "0" * 81).replace(".", "0")] for line in lines]
    )


@pytest.fixture
def lines(puzzle):
    """Enough for several pieces, with a period that does not divide their size."""
    return list(puzzle.values())[:15] * 40


@pytest.mark.parametrize("threads", [None, 1, 3])
def test_strings_get_what_solve_gives_in_order(lines, threads):
    each = [ninefold.solve(line) for line in lines]
    outcomes = ninefold.solve_many(lines, threads=threads)
    assert outcomes.solutions == [outcome.solution for outcome in each]
    assert outcomes.statuses == [outcome.status for outcome in each]


def test_any_iterable_of_strings_will_do(lines):
    for form in (iter(lines), tuple(lines), np.array(lines), pd.Series(lines)):
        assert ninefold.solve_many(form) == ninefold.solve_many(lines)


@pytest.mark.parametrize("kind", INTEGERS)
@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
def test_an_array_gets_the_same_in_its_own_shape(lines, kind, shape):
    expected = ninefold.solve_many(lines)
    outcomes = ninefold.solve_many(digits(lines).astype(kind).reshape(shape))
    assert np.array_equal(outcomes.solutions, digits(expected.solutions).reshape(shape))
    assert outcomes.statuses.tolist() == expected.statuses


def test_an_array_is_read_by_index_whatever_its_memory_order(lines):
    array = digits(lines).reshape(-1, 9, 9)
    for view in (np.asfortranarray(array), array[::-2], array.transpose(0, 2, 1)):
        expected = ninefold.solve_many(np.array(view.tolist()))
        assert np.array_equal(ninefold.solve_many(view).solutions, expected.solutions)


def test_options_reach_the_solver(puzzle):
    assert ninefold.solve_many([puzzle["empty"]], first=True).statuses == ["solved"]
    assert ninefold.solve_many([puzzle["empty"]], max_guesses=1).statuses == ["undecided"]


def test_no_puzzles_give_no_results():
    assert ninefold.solve_many([]) == ninefold.Outcomes([], [])
    assert ninefold.solve_many(np.zeros((0, 9, 9), int)).solutions.shape == (0, 9, 9)


def test_the_first_malformed_item_is_named(lines):
    array = digits(lines)
    array[63, 10], array[64, 0], array[500, 0] = 256, -1, 10
    with pytest.raises(ninefold.MalformedError, match=r"puzzles\[63\]: r2c2: 256 is not"):
        ninefold.solve_many(array, threads=4)
    with pytest.raises(
        ninefold.MalformedError, match=r"puzzles\[600\]: .* found <class 'NoneType'>"
    ):
        ninefold.solve_many([*lines, None])


def test_coercing_marks_malformed_items_and_solves_the_rest(puzzle):
    good = puzzle["easy1"]
    outcomes = ninefold.solve_many([None, "123", "\ud800", good, 1.5], errors="coerce")
    assert outcomes.statuses == ["malformed"] * 3 + ["unique", "malformed"]
    assert outcomes.solutions == [None] * 3 + [ninefold.solve(good).solution, None]

    array = digits([good, good])
    array[0, 0] = 10
    outcomes = pickle.loads(pickle.dumps(ninefold.solve_many(array, errors="coerce")))
    assert outcomes.statuses.tolist() == ["malformed", "unique"]
    assert outcomes.solutions.sum(axis=1).tolist() == [0, 9 * 45]


@pytest.mark.parametrize(
    ("puzzles", "options", "error", "cause"),
    [
        ("." * 81, {}, TypeError, "put this one in a list"),
        (np.zeros((9, 9), int), {}, ValueError, r"found \(9, 9\)"),
        (np.zeros((2, 3, 27), int), {}, ValueError, "expected the shape"),
        (np.zeros((1, 81)), {}, TypeError, "float64"),
        (np.ma.masked_all((1, 81), int), {}, TypeError, "masked"),
        ([], {"threads": 0}, ValueError, "threads must be from 1"),
        ([], {"errors": "ignore"}, ValueError, "errors must be"),
    ],
)
def test_wrong_arguments_are_refused(puzzles, options, error, cause):
    with pytest.raises(error, match=cause):
        ninefold.solve_many(puzzles, **options)
