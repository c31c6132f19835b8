"""Solves and rates a partitioned Parquet data set on a Dask cluster.

python dask_rate.py puzzles/ rated/ [--scheduler ADDRESS]
"""

import argparse
from contextlib import nullcontext
from pathlib import Path

import dask
import dask.dataframe as dd
import pandas as pd
from distributed import Client, LocalCluster

import ninefold

ADDED = ("status", "solution", "rating", "difficulty", "hardest")


def solve_and_rate(partition: pd.DataFrame, column: str) -> pd.DataFrame:
    """The partition with the `ADDED` columns. Only a unique puzzle has a rating."""
    # Dask runs a task on each of a worker's threads, so each task keeps to one.
    solved = ninefold.solve_many(partition[column], threads=1, errors="coerce").columns()
    rated = ninefold.rate_many(partition[column], threads=1, errors="coerce").columns()
    results = rated | solved
    return partition.assign(**{name: pd.array(results[name], "string") for name in ADDED})


def rate_data_set(source: str, destination: str, column: str = "puzzle") -> None:
    """Reads, rates and writes on the current cluster. Every row and column is kept."""
    # Arrow's own types keep lists, structs, bytes and integers with nulls exactly as they are.
    with dask.config.set({"dataframe.convert-string": False}):
        puzzles = dd.read_parquet(source, dtype_backend="pyarrow")
    if column not in puzzles.columns:
        raise ValueError(f"{source} has no column {column!r}, only {list(puzzles.columns)}")
    # As on the command line, an input's column gives way to one of ours.
    renamed = {name: f"input_{name}" for name in ADDED}
    puzzles, column = puzzles.rename(columns=renamed), renamed.get(column, column)
    empty = solve_and_rate(puzzles._meta, column)
    puzzles.map_partitions(solve_and_rate, column, meta=empty).to_parquet(destination)


def local_cluster() -> LocalCluster:
    """Two worker processes that listen on this machine only."""
    return LocalCluster(
        n_workers=2,
        host="127.0.0.1",
        dashboard_address=None,
        # Even with no dashboard, the scheduler has a health page, by default on port 8787.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", help="a Parquet file or folder")
    parser.add_argument("destination", help="the folder to write")
    parser.add_argument("--column", default="puzzle", help="the column that holds the puzzles")
    parser.add_argument("--scheduler", help="a cluster's address; otherwise a local one is started")
    args = parser.parse_args()
    if Path(args.destination).exists():
        parser.error(f"{args.destination} already exists")
    with (
        nullcontext(args.scheduler) if args.scheduler else local_cluster() as cluster,
        Client(cluster),
    ):
        rate_data_set(args.source, args.destination, args.column)


if __name__ == "__main__":
    main()
