"""The Dask example, on a cluster of two worker processes."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

import dask
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, get_task_stream

import ninefold

EXAMPLE = Path(__file__).parents[1] / "examples/dask_rate.py"


def test_two_worker_processes_solve_and_rate_every_row(tmp_path, puzzle):
    made = ninefold.generate(160, seed=1)
    odd = {"123": "malformed", None: "malformed", puzzle["empty"]: "multiple"}
    lines = [each.puzzle for each in made] + list(odd)
    table = pd.DataFrame({"id": range(len(lines)), "puzzle": lines, "rating": 5})
    table.assign(shard=table.id % 8).to_parquet(tmp_path / "in", partition_cols=["shard"])

    with runpy.run_path(str(EXAMPLE))["local_cluster"]() as cluster, Client(cluster) as client:
        command = [sys.executable, EXAMPLE, tmp_path / "in", tmp_path / "out"]
        with get_task_stream(client) as stream:
            subprocess.run([*command, "--scheduler", cluster.scheduler_address], check=True)
        processes = client.run(os.getpid)
    assert len(set(processes.values()) - {os.getpid()}) == 2
    assert {task["worker"] for task in stream.data} == set(processes)

    rated = pd.read_parquet(tmp_path / "out").sort_values("id")
    assert len(list((tmp_path / "out").iterdir())) == 8
    assert rated.status.tolist() == ["unique"] * 160 + list(odd.values())
    assert rated.solution.tolist()[:160] == [each.solution for each in made]
    assert rated.rating.dropna().tolist() == [ninefold.rate(each.puzzle).rating for each in made]
    assert rated.input_rating.tolist() == [5] * len(lines)


def test_other_columns_come_out_exactly_as_they_went_in(tmp_path, minimal):
    table = pa.table(
        {
            "puzzle": minimal[:2],
            "id": [1152921504606846977, None],
            "moves": [[1, 2], None],
            "source": [{"book": "a", "page": 1}, None],
            "image": [b"\xff\x00", None],
        }
    )
    pq.write_table(table, tmp_path / "in.parquet")
    with dask.config.set(scheduler="synchronous"):
        runpy.run_path(str(EXAMPLE))["rate_data_set"](tmp_path / "in.parquet", tmp_path / "out")
    written = pq.read_table(tmp_path / "out", columns=table.column_names)
    assert written.to_pydict() == table.to_pydict()
    assert written.drop_columns("puzzle").schema == table.drop_columns("puzzle").schema
