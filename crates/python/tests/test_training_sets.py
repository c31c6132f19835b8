"""The example that makes training and test sets, and scores a model."""

import runpy
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import ninefold

EXAMPLE = Path(__file__).parents[1] / "examples/training_sets.py"


def test_it_is_under_40_lines():
    assert len(EXAMPLE.read_text().splitlines()) < 40


def test_the_sets_are_graded_distinct_and_apart_and_answers_are_scored(tmp_path, minimal, command):
    solutions = ninefold.solve_many(minimal).solutions
    # Each solution has two different puzzles, and each of the first has a copy in disguise.
    siblings = [ninefold.minimize(solution, seed=1) for solution in solutions]
    copies = ninefold.shuffle_many(minimal, seed=1).puzzles
    lines = [None, "123", "." * 81, *minimal, *copies, *siblings]
    pd.DataFrame({"puzzle": lines}).to_parquet(tmp_path / "all.parquet")
    sets = tmp_path / "sets"
    subprocess.run([sys.executable, EXAMPLE, tmp_path / "all.parquet", sets], check=True)

    train, test = (pd.read_parquet(sets / f"{name}.parquet") for name in ("train", "test"))
    tested, trained = (set(command("canon --solution", it.puzzle)) for it in (test, train))
    assert len(test) == pytest.approx(60, abs=3)
    assert len(set(command("canon", test.puzzle))) == len(test)
    assert not tested & trained
    assert len(tested) + len(trained) == 300
    assert train.puzzle.nunique() == len(train) == 10 * len(trained)
    assert command("solve", train.puzzle) == train.solution.tolist()
    assert [row.split()[1] for row in command("rate", test.puzzle)] == test.rating.tolist()

    # A model that solves the easy puzzles, and repeats the others.
    answers = test.solution.where(test.difficulty == "easy", test.puzzle)
    test.assign(answer="My answer:\n" + answers).to_parquet(tmp_path / "answers.parquet")
    scores = runpy.run_path(str(EXAMPLE))["score"](tmp_path / "answers.parquet")
    assert scores.loc["easy"].tolist() == [1, 1]
    assert scores.loc["hard"].tolist() == [0, 0]
