"""The other functions on many puzzles, against the command and the functions on one."""

import json
import math

import numpy as np
import pytest

import ninefold


def test_counts_say_why_they_ended(puzzle):
    lines = [puzzle[name] for name in ("easy1", "sixteen-clues", "empty", "clashing-givens")]
    counts = ninefold.count_many([*lines, "1"], 20_000, errors="coerce")
    assert counts.found == [1, 10106, 20_000, 0, 0]
    assert counts.statuses == ["exact", "exact", "limit", "exact", "malformed"]
    assert ninefold.count_many(lines[2:3], max_guesses=9).statuses == ["undecided"]


def test_counts_keep_their_places_across_pieces_in_a_list_and_an_array(puzzle):
    lines = [puzzle[name] for name in ("easy1", "empty", "easy1", "clashing-givens", "easy1")] * 90
    array = np.array([list(line.replace(".", "0")) for line in lines], np.uint8)
    for column in (lines, array):
        counts = ninefold.count_many(column, 7, threads=3)
        assert list(counts.found) == [1, 7, 1, 0, 1] * 90
        assert list(counts.statuses) == ["exact", "limit", "exact", "exact", "exact"] * 90


def test_ratings_are_those_of_the_command(minimal, puzzle, command):
    lines = [*minimal[:60], puzzle["empty"], puzzle["norvig-impossible"]]
    rows = [json.loads(row) for row in command("rate --ed --format jsonl", lines)]
    columns = ninefold.rate_many(lines, nested=True).columns()
    assert columns.pop("value") == [row["rating"] and float(row["rating"]) for row in rows]
    assert columns == {name: [row[name] for row in rows] for name in columns}


def test_nested_chains_give_a_number_beyond_the_rest(puzzle):
    line = puzzle["inkala-2012"]
    assert ninefold.rate_many([line]).values == [math.inf]
    assert ninefold.rate(line, nested=True).value > 9.5


def test_a_malformed_puzzle_is_raised_before_slow_ones_are_rated(puzzle):
    with pytest.raises(ninefold.MalformedError, match=r"puzzles\[100000\]"):
        ninefold.rate_many([puzzle["easter-monster"]] * 100_000 + ["1"], nested=True)


@pytest.mark.parametrize("solution", [False, True])
def test_forms_are_those_of_the_command(minimal, command, solution):
    forms = ninefold.canon_many(minimal, solution=solution)
    assert forms == command("canon --solution" if solution else "canon", minimal)
    assert ninefold.canon(minimal[7], solution=solution) == forms[7]


def test_only_a_unique_puzzle_has_a_form_of_its_solution():
    assert ninefold.canon_many(["." * 81], solution=True) == [None]
    with pytest.raises(ninefold.NotUniqueError, match="this one is multiple"):
        ninefold.canon("." * 81, solution=True)


@pytest.mark.parametrize("threads", [1, 3])
def test_a_seed_shuffles_as_the_command_does_and_solutions_follow(minimal, command, threads):
    solutions = ninefold.solve_many(minimal).solutions
    made = ninefold.shuffle_many(minimal, solutions, copies=9, seed=5, threads=threads)
    assert made.puzzles == command("shuffle --copies 9 --seed 5", minimal)
    assert made.solutions == ninefold.solve_many(made.puzzles).solutions
    assert ninefold.shuffle(minimal[0], seed=5) == made.puzzles[0]
    assert ninefold.shuffle_many(minimal, copies=9, seed=5) == ninefold.Shuffled(made.puzzles, None)


def test_shuffling_without_a_seed_differs_each_time(minimal):
    assert ninefold.shuffle_many(minimal[:1]) != ninefold.shuffle_many(minimal[:1])


def test_too_many_copies_are_refused(minimal):
    with pytest.raises(ValueError, match="copies must be at most 1,000,000"):
        ninefold.shuffle_many(minimal, copies=2**40)


def test_a_solution_that_is_missing_or_unreadable_is_not_made_up(minimal):
    solution = ninefold.solve(minimal[2]).solution
    given = [None, "123", f"The answer is {solution}."]
    with pytest.raises(ninefold.MalformedError, match=r"solutions\[1\]: expected 81 cells"):
        ninefold.shuffle_many(minimal[:3], given)
    made = ninefold.shuffle_many(minimal[:3], given, seed=1, errors="coerce")
    assert made.puzzles == ninefold.shuffle_many(minimal[:3], seed=1).puzzles
    assert made.solutions == [None, None, ninefold.solve(made.puzzles[2]).solution]


def test_dedupe_keeps_the_first_of_each_class(minimal):
    copies = ninefold.shuffle_many(minimal, seed=1).puzzles
    assert ninefold.dedupe(minimal[:100] + copies) == [*range(100), *range(200, 400)]
    assert ninefold.dedupe(minimal, exclude=copies[5:]) == [0, 1, 2, 3, 4]


def test_dedupe_by_solution_sees_through_other_clues(minimal):
    full = ninefold.shuffle_many(ninefold.solve_many(minimal[:3]).solutions, seed=1).puzzles
    assert ninefold.dedupe(minimal[:4] + full) == [*range(7)]
    assert ninefold.dedupe(minimal[:4] + full, by="solution") == [0, 1, 2, 3]
    assert ninefold.dedupe(minimal[:4], by="solution", exclude=full) == [3]


def test_dedupe_names_what_it_cannot_compare_or_leaves_it_out(minimal):
    with pytest.raises(ninefold.NotUniqueError, match=r"exclude\[1\]: .* multiple"):
        ninefold.dedupe(minimal, by="solution", exclude=[minimal[0], "." * 81])
    assert ninefold.dedupe([None, "." * 81, minimal[0]], by="solution", errors="coerce") == [2]
    with pytest.raises(ValueError, match="by must be 'puzzle' or 'solution'"):
        ninefold.dedupe(minimal, by="grid")


def test_a_seed_minimizes_as_the_command_does(puzzle, command):
    line = puzzle["easy1"]
    assert [ninefold.minimize(line, seed=3)] == command("minimize --seed 3", [line])
    with pytest.raises(ninefold.NotUniqueError) as raised:
        ninefold.minimize(np.zeros((9, 9), int))
    assert raised.value.status == "multiple"
