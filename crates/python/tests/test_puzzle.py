"""The functions that take one puzzle."""

import math
import pickle

import numpy as np
import pytest

import ninefold

ZEROS = [0] * 81


def test_well_known_puzzles_get_their_answers(case):
    outcome, solutions = ninefold.solve(case["puzzle"]), int(case["solutions"])
    assert outcome.status == case["status"]
    assert (outcome.solution is not None) == (solutions > 0)
    assert (outcome.clash is not None) == (outcome.status == "invalid")
    if outcome.status == "unique":
        assert outcome.solution == case["solution"]
    expected = ninefold.Count(min(solutions, 20_000), solutions < 20_000)
    assert ninefold.count(case["puzzle"], 20_000) == expected


def test_a_puzzle_may_be_text_numbers_or_rows(puzzle):
    line = puzzle["easy1"]
    array = np.array([int(cell) for cell in line.replace(".", "0")]).reshape(9, 9)
    drawn = "\n".join(line[start : start + 9] for start in range(0, 81, 9))
    for form in (drawn, array, array.ravel(), array.tolist(), tuple(array.ravel().tolist())):
        assert ninefold.solve(form) == ninefold.solve(line)


def test_options_reach_the_solver(puzzle):
    assert ninefold.solve(ZEROS, first=True).status == "solved"
    assert ninefold.solve(ZEROS, max_guesses=1).status == "undecided"
    assert not ninefold.count(puzzle["sixteen-clues"], max_guesses=5000).exact
    assert str(ninefold.count(puzzle["sixteen-clues"], None)) == "10106"
    assert [str(ninefold.count(ZEROS, n)) for n in (1, 1000, 1001)] == ["1+", "1000+", "1001+"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("123", "expected 81 cells, found 3"),
        ("12\ud800", "line 1, column 3"),
        (ZEROS[1:], "expected 81 cells, found 80"),
        ([0, 256, *ZEROS[2:]], "r1c2: 256 is not from 0 to 9"),
        ([*ZEROS[1:], -1], "r9c9: -1 is not from 0 to 9"),
        ([[0] * 10, [0] * 8, *[[0] * 9] * 7], "row 1: expected 9 cells, found 10"),
    ],
)
def test_a_malformed_puzzle_is_refused_with_the_place_and_cause(value, cause):
    for call in (ninefold.solve, ninefold.count, ninefold.rate, ninefold.explain, ninefold.canon):
        with pytest.raises(ninefold.MalformedError, match=cause):
            call(value)


@pytest.mark.parametrize("value", [None, 5, b"." * 81, [1.5] * 81, dict.fromkeys(range(81))])
def test_other_types_are_type_errors(value):
    with pytest.raises(TypeError):
        ninefold.solve(value)


def test_wrong_numbers_are_refused_by_name():
    with pytest.raises(ValueError, match="limit must be from 1"):
        ninefold.count(ZEROS, 0)
    with pytest.raises(ValueError, match="max_guesses must be from 0"):
        ninefold.solve(ZEROS, max_guesses=-1)
    with pytest.raises(TypeError, match="limit must be a whole number"):
        ninefold.count(ZEROS, 1e6)


def test_only_a_unique_puzzle_has_a_rating(puzzle):
    assert ninefold.rate(puzzle["norvig-grid2"]) == ninefold.Verdict("2.6", "hard", "pointing")
    assert ninefold.rate(puzzle["norvig-grid2"]).value == 2.6
    assert ninefold.rate(puzzle["easter-monster"]).value == math.inf
    with pytest.raises(ninefold.NotUniqueError, match=r"^the puzzle has more than one") as raised:
        ninefold.rate(ZEROS)
    assert pickle.loads(pickle.dumps(raised.value)).status == "multiple"


def test_every_step_agrees_with_the_solution():
    line = ninefold.generate(seed=1, rating=(7, 8))[0].puzzle
    explanation, solution = ninefold.explain(line), ninefold.solve(line).solution

    def is_true(candidate):
        row, column = int(candidate.cell[1]), int(candidate.cell[3])
        return solution[9 * (row - 1) + column - 1] == str(candidate.digit)

    steps = explanation.steps
    assert (explanation.status, explanation.grid) == ("solved", solution)
    assert [is_true(step.placement) for step in steps if step.placement] == [True] * line.count(".")
    assert {is_true(gone) for step in steps for gone in step.eliminations} == {False}
    assert max(float(step.rating) for step in steps) == ninefold.rate(line).value
    assert {chain[0].parents for step in steps for chain in step.chains} == {()}


def test_an_explanation_says_when_it_is_stuck(puzzle):
    stuck = ninefold.explain(puzzle["sqlite-example"], techniques=["singles", "x-wing"])
    assert stuck.status == "stuck"
    assert [bool(marks) for marks in stuck.candidates] == [cell == "." for cell in stuck.grid]
    with pytest.raises(ValueError, match='"guess" is not a technique'):
        ninefold.explain(ZEROS, techniques="guess")
    with pytest.raises(ninefold.NotUniqueError, match="no solution"):
        ninefold.explain(puzzle["norvig-impossible"])


def test_the_canonical_form_sees_through_a_disguise(puzzle):
    form = "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9."
    line = puzzle["inkala-2012"]
    assert ninefold.canon(line) == ninefold.canon(line[::-1]) == form


def test_results_pickle(puzzle):
    line = puzzle["sqlite-example"]
    results = [call(line) for call in (ninefold.solve, ninefold.count, ninefold.rate)]
    results += [ninefold.explain(line), ninefold.generate(2), ninefold.solve_many([line])]
    assert pickle.loads(pickle.dumps(results)) == results
