"""From a Parquet file of puzzles to training and test sets, and then a model's score."""

import sys
from pathlib import Path

import pandas as pd

import ninefold


def prepare(source: Path, folder: Path, copies: int = 10) -> None:
    table = pd.read_parquet(source, columns=["puzzle"])
    table = table.assign(**ninefold.solve_many(table.puzzle, errors="coerce").columns())
    table = table[table.status == "unique"]
    table = table.iloc[ninefold.dedupe(table.puzzle)].reset_index(drop=True)
    table = table.assign(**ninefold.rate_many(table.puzzle).columns())
    test = table.groupby("difficulty").sample(frac=0.1, random_state=1)
    # A puzzle leaks if its solution is that of a test puzzle in any disguise.
    train = table.iloc[ninefold.dedupe(table.puzzle, by="solution", exclude=test.puzzle)]
    more = ninefold.shuffle_many(train.puzzle, train.solution, copies=copies, seed=1)
    train = train.loc[train.index.repeat(copies)].assign(**more.columns())
    folder.mkdir(parents=True, exist_ok=True)
    train.to_parquet(folder / "train.parquet", index=False)
    test.to_parquet(folder / "test.parquet", index=False)


def score(answers: Path) -> pd.DataFrame:
    """Given the test set with the model's replies in a column `answer`."""
    test = pd.read_parquet(answers)
    test = test.assign(**ninefold.check_many(test.puzzle, test.answer).columns())
    test["correct"] = test.status == "correct"
    return test.groupby("difficulty")[["correct", "cells_right"]].mean()


if __name__ == "__main__":
    if len(sys.argv) == 2:
        print(score(Path(sys.argv[1])))
    else:
        prepare(Path(sys.argv[1]), Path(sys.argv[2]))
