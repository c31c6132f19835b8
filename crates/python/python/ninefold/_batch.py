"""What the functions on many puzzles return: columns, in the order of the puzzles.

A column is a list, or a NumPy array if the puzzles came as an array of integers. Where a list has
None, an array of grids has zeros and an array of floats has NaN.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ninefold._results import STATUSES, Difficulty, Status

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T")
Column: TypeAlias = "list[T] | NDArray[Any]"


def for_frames(**columns: Any) -> dict[str, Any]:
    """The columns as pandas, polars and pyarrow all take them. None is left out."""

    def flat(column: Any) -> Any:
        if isinstance(column, list):
            return column
        if column.ndim > 1:
            return [grid.ravel() for grid in column]
        return column.tolist() if column.dtype.kind in "OU" else column

    return {name: flat(column) for name, column in columns.items() if column is not None}


@dataclass(frozen=True)
class Outcomes:
    """What `solve_many` found for anything but an array of integers."""

    solutions: list[str | None]
    statuses: list[Status]

    def columns(self) -> dict[str, Any]:
        """`solution` and `status`, for a data frame."""
        return for_frames(solution=self.solutions, status=self.statuses)


@dataclass(frozen=True, eq=False)
class ArrayOutcomes:
    """What `solve_many` found for an array of integers."""

    solutions: NDArray[np.uint8]
    """In the shape of the puzzles, and all 0 for a puzzle that was not solved."""
    codes: NDArray[np.uint8]
    """Each puzzle's status, as its index in `STATUSES`."""

    @cached_property
    def statuses(self) -> NDArray[np.str_]:
        """Each puzzle's status by name, so that `statuses == "unique"` is a mask."""
        import numpy as np

        return np.array(STATUSES)[self.codes]

    def columns(self) -> dict[str, Any]:
        """`solution` and `status`, for a data frame."""
        return for_frames(solution=self.solutions, status=self.statuses)


@dataclass(frozen=True)
class Counts:
    """What `count_many` found."""

    found: Column[int]
    statuses: Column[str]
    """Why each count ended: `exact`, `limit`, `undecided` or `malformed`."""

    def columns(self) -> dict[str, Any]:
        """`count` and `status`, for a data frame."""
        return for_frames(count=self.found, status=self.statuses)


@dataclass(frozen=True)
class Ratings:
    """What `rate_many` found. A puzzle that is not unique has only a status."""

    ratings: Column[str | None]
    """Such as `7.2` or `9.5+`. A puzzle that is not a classic one has none."""
    values: Column[float | None]
    """The ratings as numbers, `9.5+` being infinity."""
    difficulties: Column[Difficulty | None]
    hardest: Column[str | None]
    pearls: Column[str | None]
    """The rating of the hardest step up to the first placement."""
    diamonds: Column[str | None]
    """The rating of the first step."""
    statuses: Column[Status]

    def columns(self) -> dict[str, Any]:
        """Each column under its name in the singular, for a data frame."""
        return for_frames(
            rating=self.ratings,
            value=self.values,
            difficulty=self.difficulties,
            hardest=self.hardest,
            pearl=self.pearls,
            diamond=self.diamonds,
            status=self.statuses,
        )


@dataclass(frozen=True)
class Checks:
    """What `check_many` found."""

    statuses: Column[str]
    """`correct`, `wrong`, `undecided`, or `malformed` where the puzzle is."""
    reasons: Column[str | None]
    cells_right: Column[float | None]
    """The share of each puzzle's blanks that are filled rightly, if a solution was found."""

    def columns(self) -> dict[str, Any]:
        """`status`, `reason` and `cells_right`, for a data frame."""
        return for_frames(status=self.statuses, reason=self.reasons, cells_right=self.cells_right)


@dataclass(frozen=True)
class Shuffled:
    """What `shuffle_many` made: the copies of the first puzzle, then those of the second."""

    puzzles: Column[str | None]
    solutions: Column[str | None] | None
    """The solutions transformed with them, if any were given."""

    def columns(self) -> dict[str, Any]:
        """`puzzle`, and `solution` if there are any, for a data frame."""
        return for_frames(puzzle=self.puzzles, solution=self.solutions)
