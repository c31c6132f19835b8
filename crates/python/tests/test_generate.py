"""`generate`, against the `ninefold` command that NINEFOLD_COMMAND names."""

import os
import pickle
import subprocess

import pytest

import ninefold


@pytest.mark.parametrize(
    ("n", "options", "flags"),
    [
        (300, {}, ""),
        (20, {"symmetry": "rotate180", "clues": (28, 32)}, "--symmetry rotate180 --clues 28..32"),
        (10, {"clues": 22}, "--clues 22"),
        (5, {"difficulty": "hard"}, "--difficulty hard"),
        (3, {"rating": (7, "9.5+")}, "--rating 7.."),
        (3, {"rating": 2.6}, "--rating 2.6"),
        (2, {"technique": "pointing"}, "--technique pointing"),
        (2, {"pattern": "x." * 40 + "x"}, "--pattern " + "x." * 40 + "x"),
        (3, {"size": 6, "difficulty": "easy"}, "--size 6 --difficulty easy"),
    ],
)
def test_a_seed_gives_the_puzzles_of_the_command(n, options, flags):
    command = [os.environ["NINEFOLD_COMMAND"], "generate", "--seed", "7", "-n", str(n)]
    expected = subprocess.check_output(command + flags.split(), text=True).split()
    for threads in (1, 3):
        made = ninefold.generate(n, seed=7, threads=threads, **options)
        assert [each.puzzle for each in made] == expected


def test_a_puzzle_comes_with_its_solution_and_rating():
    [made] = ninefold.generate(seed=1, difficulty="medium")
    assert ninefold.solve(made.puzzle) == ninefold.Outcome("unique", made.solution, None)
    assert ninefold.rate(made.puzzle).rating == made.rating


def test_a_range_of_clues_as_the_command_writes_it_is_refused_with_the_right_form():
    with pytest.raises(TypeError, match=r"a pair such as \(30, 35\), not '30..35'"):
        ninefold.generate(clues="30..35")


def test_without_a_seed_the_puzzles_differ():
    assert ninefold.generate() != ninefold.generate()
    assert ninefold.generate(0) == []


def test_falling_short_raises_and_keeps_what_was_made():
    with pytest.raises(ninefold.GenerationError, match="5 attempts in a row failed") as raised:
        ninefold.generate(1000, seed=1, clues=(17, 24), max_attempts=5)
    made = pickle.loads(pickle.dumps(raised.value)).made
    assert made
    assert made == ninefold.generate(len(made), seed=1, clues=(17, 24))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"n": -1}, "n must be from 0"),
        ({"seed": 2**64}, "seed must be from 0"),
        ({"clues": 16}, "it takes from 17"),
        ({"clues": (30, 20)}, "30 is more than 20"),
        ({"symmetry": "spiral"}, "no symmetry is called"),
        ({"rating": 2.65}, "is not a rating"),
        ({"difficulty": "evil"}, "is not a difficulty"),
        ({"difficulty": "easy", "rating": 1.2}, "not both"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        ninefold.generate(**options)
