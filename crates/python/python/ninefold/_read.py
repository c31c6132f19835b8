"""Reading a file of puzzles."""

import os
import warnings
from dataclasses import dataclass
from typing import Any, Unpack

from ninefold import _native
from ninefold._checks import coerces
from ninefold._columns import Errors
from ninefold._errors import PuzzleWarning
from ninefold._kind import Kind, native_kind

WARNINGS_ISSUED = 10


@dataclass(frozen=True, repr=False)
class Table:
    """The records of a file, as columns."""

    puzzles: list[str | None]
    """Each on one line, with dots for blanks. A malformed record has None."""
    solutions: list[str | None]
    """The solutions that the records state, right or wrong. One that is no grid is as it came."""
    fields: dict[str, list[Any]]
    """The file's other columns by name: text as it came, and JSON's other values as Python's."""
    lines: list[int]
    """The line that each record starts on."""
    kind: Kind
    """The arguments that the other functions need for these puzzles, as in `**table.kind`."""
    errors: dict[int, str]
    """Why each malformed record is so, by its position."""
    warnings: dict[int, str]
    """Doubts about records that were read, by their positions."""
    solution_column: str | None
    """The name of the field that `solutions` came from."""

    def __len__(self) -> int:
        return len(self.puzzles)

    def __repr__(self) -> str:
        return f"<Table of {len(self)} records: {', '.join(self.columns())}>"

    def columns(self) -> dict[str, list[Any]]:
        """`puzzle`, `solution` if any is stated, and the other fields, for a data frame."""
        columns: dict[str, list[Any]] = {"puzzle": self.puzzles}
        if self.solution_column or any(self.solutions):
            columns["solution"] = self.solutions
        for name, column in self.fields.items():
            if name != self.solution_column:
                # As on the command line, an input's column gives way to one of ours.
                while name in columns:
                    name = f"input_{name}"
                columns[name] = column
        return columns


def read(
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    column: str | int | None = None,
    solution_column: str | int | None = None,
    encoding: str | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Table:
    """Read any file that the command reads, compressed or not, detecting its format and size.

    The arguments override what is detected. A column is a name, or a position from 1. A malformed
    record raises `MalformedError`, or with `errors="coerce"` keeps its place as None.
    """
    chosen = [None if name is None else str(name) for name in (column, solution_column)]
    found = _native.read(
        path, native_kind(kind), format, chosen[0], chosen[1], encoding, coerces(errors)
    )
    for values in found["fields"].values():
        values += [None] * (len(found["lines"]) - len(values))
    doubts = [doubt for _, doubt in found["doubts"]]
    if (more := len(doubts) - WARNINGS_ISSUED) > 0:
        doubts[WARNINGS_ISSUED:] = [f"{path}: {more} more warnings are in the table's warnings"]
    for doubt in doubts:
        warnings.warn(doubt, PuzzleWarning, stacklevel=2)
    return Table(
        puzzles=found["puzzles"],
        solutions=found["solutions"],
        fields=found["fields"],
        lines=found["lines"],
        kind={} if found["is_classic"] else _kind(kind, found["sizes"], found["symbols"]),
        errors=dict(found["errors"]),
        warnings=dict(found["doubts"]),
        solution_column=found["solution_column"],
    )


def _kind(given: Kind, sizes: list[int], symbols: str) -> Kind:
    kind: Kind = {**given, "size": sizes[0] if len(sizes) == 1 else "auto"}
    if max(sizes) > 9:
        kind["symbols"] = symbols
    return kind
