"""Solving many puzzles in one call. NumPy is imported only once an array has been passed."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, overload

from ninefold import _native
from ninefold._checks import optional
from ninefold._results import STATUSES, Status

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Outcomes:
    """What `solve_many` found for strings, in their order."""

    solutions: list[str | None]
    statuses: list[Status]


@dataclass(frozen=True, eq=False)
class ArrayOutcomes:
    """What `solve_many` found for an array of digits, in its order."""

    solutions: NDArray[np.uint8]
    """In the shape of the puzzles, and all 0 for a puzzle that was not solved."""
    codes: NDArray[np.uint8]
    """Each puzzle's status, as its index in `STATUSES`."""

    @cached_property
    def statuses(self) -> NDArray[np.str_]:
        """Each puzzle's status by name, so that `statuses == "unique"` is a mask."""
        import numpy as np

        return np.array(STATUSES)[self.codes]


@overload
def solve_many(
    puzzles: NDArray[np.integer[Any]],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Literal["raise", "coerce"] = "raise",
) -> ArrayOutcomes: ...
@overload
def solve_many(
    puzzles: Iterable[str | None],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Literal["raise", "coerce"] = "raise",
) -> Outcomes: ...
def solve_many(
    puzzles: Iterable[Any],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Literal["raise", "coerce"] = "raise",
) -> Outcomes | ArrayOutcomes:
    """Solve strings, or an integer array of shape (N, 81) or (N, 9, 9) with 0 for a blank.

    The work is shared among `threads`, by default one for each core, with the GIL released.
    The first item that is not a puzzle raises `MalformedError`; with `errors="coerce"`, each such
    item gets the status `malformed` instead. `first` and `max_guesses` are as for `solve`.
    """
    if errors not in ("raise", "coerce"):
        raise ValueError(f"errors must be 'raise' or 'coerce', not {errors!r}")
    if isinstance(puzzles, str | bytes):
        raise TypeError("solve_many takes many puzzles: put this one in a list, or use solve")
    batch = _native.Batch(
        first,
        optional("max_guesses", max_guesses),
        optional("threads", threads, 1),
        errors == "coerce",
    )
    if hasattr(puzzles, "__array__"):
        return _solve_array(batch, puzzles)
    return _solve_strings(batch, list(puzzles))


def _solve_strings(batch: _native.Batch, puzzles: list[object]) -> Outcomes:
    solutions, codes = batch.solve_strings(puzzles)
    return Outcomes(solutions, [STATUSES[code] for code in codes])


def _solve_array(batch: _native.Batch, puzzles: object) -> Outcomes | ArrayOutcomes:
    import numpy as np

    array = np.asanyarray(puzzles)
    if array.ndim == 1 and array.dtype.kind in "OUT":
        return _solve_strings(batch, array.tolist())
    if array.shape[1:] not in ((81,), (9, 9)):
        raise ValueError(f"expected the shape (N, 81) or (N, 9, 9), found {array.shape}")
    if array.dtype.kind not in "iu":
        raise TypeError(f"expected an array of integers, found one of {array.dtype}")
    if np.ma.is_masked(array):
        raise TypeError("a masked cell is not a digit: use .filled(0) to make it a blank")
    digits = np.require(array, array.dtype.newbyteorder("="), ["C", "A", "E"])
    outcomes = ArrayOutcomes(np.empty(array.shape, np.uint8), np.empty(len(array), np.uint8))
    batch.solve_digits(digits, outcomes.solutions, outcomes.codes)
    return outcomes
