"""The functions that take a column of puzzles.

A column is any iterable of what `solve` takes, such as a list or a column of pandas, polars or
Arrow; or an integer array of shape (N, 81) or (N, 9, 9). The work is shared among `threads`, by
default one for each core, with the GIL released. The first item that is not a puzzle raises
`MalformedError`; with `errors="coerce"`, each such item keeps its place instead.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from ninefold import _native
from ninefold._batch import ArrayOutcomes, Checks, Column, Counts, Outcomes, Ratings, Shuffled
from ninefold._checks import checking_budget, choice, count_limit, optional, seed_or_fresh, whole
from ninefold._columns import Errors, take
from ninefold._kind import CLASSIC, Kind, native_kind

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ninefold._puzzle import Puzzle

# All the copies of a puzzle are made in one piece, which Ctrl-C has to wait for.
MOST_COPIES = 1_000_000


@overload
def solve_many(
    puzzles: NDArray[np.integer[Any]],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> ArrayOutcomes: ...
@overload
def solve_many(
    puzzles: Iterable[Puzzle | None],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Outcomes: ...
def solve_many(
    puzzles: Iterable[Any],
    *,
    first: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Outcomes | ArrayOutcomes:
    """Solve a column of puzzles, on `threads` or else on every core.

    An item that is not a puzzle raises `MalformedError`, or with `errors="coerce"` gets the status
    `malformed`. `first` and `max_guesses` are as for `solve`.
    """
    native = native_kind(kind)
    column = take("puzzles", puzzles, native)
    solutions, budget = column.empty_grids(), optional("max_guesses", max_guesses)
    job = column.puzzles(native, threads, errors)
    statuses = _native.solve_many(job, solutions, first, budget)
    if isinstance(solutions, list):
        return Outcomes(solutions, statuses)
    return ArrayOutcomes(column.shaped(solutions), statuses)


def count_many(
    puzzles: Iterable[Any],
    limit: int | None = 1_000_000,
    *,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Counts:
    """`count` for each puzzle. The column, `threads` and `errors` are as for `solve_many`."""
    native = native_kind(kind)
    job = take("puzzles", puzzles, native).puzzles(native, threads, errors)
    budget = optional("max_guesses", max_guesses)
    return Counts(*_native.count_many(job, count_limit(limit), budget))


def rate_many(
    puzzles: Iterable[Any],
    *,
    nested: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Ratings:
    """`rate` for each puzzle. One that is not proven unique gets its status, and no error."""
    native = native_kind(kind)
    job = take("puzzles", puzzles, native).puzzles(native, threads, errors)
    return Ratings(*_native.rate_many(job, nested, optional("max_guesses", max_guesses)))


def check_many(
    puzzles: Iterable[Any],
    answers: Iterable[Any],
    *,
    partial: bool = False,
    max_guesses: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Checks:
    """`check` for each puzzle and the answer at the same position. `errors` is for puzzles."""
    native = native_kind(kind)
    column = take("puzzles", puzzles, native)
    job, given = column.puzzles(native, threads, errors), column.beside("answers", answers, native)
    budget = checking_budget(partial, max_guesses)
    return Checks(*_native.check_many(job, given.data, partial, budget))


def shuffle_many(
    puzzles: Iterable[Any],
    solutions: Iterable[Any] | None = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
    **kind: Unpack[Kind],
) -> Shuffled:
    """`copies` random equivalents of each puzzle, and of the solution at the same position.

    Copy `i` comes from puzzle `i // copies`. A seed gives the puzzles of `ninefold shuffle --seed`.
    """
    native, copies = native_kind(kind), whole("copies", copies, 1)
    if copies > MOST_COPIES:
        raise ValueError(f"copies must be at most {MOST_COPIES:,}, not {copies:,}")
    column = take("puzzles", puzzles, native)
    job, seed = column.puzzles(native, threads, errors), seed_or_fresh(seed)
    shuffled = column.empty_grids(copies)
    if solutions is None:
        _native.shuffle_many(job, shuffled, None, copies, seed)
        return Shuffled(column.shaped(shuffled), None)
    given = column.beside("solutions", solutions, native)
    shuffled_solutions = given.empty_grids(copies)
    _native.shuffle_many(job, shuffled, (given.data, shuffled_solutions), copies, seed)
    return Shuffled(column.shaped(shuffled), given.shaped(shuffled_solutions))


def canon_many(
    puzzles: Iterable[Any],
    *,
    solution: bool = False,
    threads: int | None = None,
    errors: Errors = "raise",
) -> Column[str | None]:
    """`canon` for each classic puzzle. With `solution`, one that is not unique has no form."""
    column = take("puzzles", puzzles, CLASSIC)
    grids = column.empty_grids()
    _native.canon_many(column.puzzles(CLASSIC, threads, errors), grids, solution)
    forms: Column[str | None] = column.shaped(grids)
    return forms


def dedupe(
    puzzles: Iterable[Any],
    *,
    by: Literal["puzzle", "solution"] = "puzzle",
    exclude: Iterable[Any] = (),
    threads: int | None = None,
    errors: Errors = "raise",
) -> Column[int]:
    """The positions of the first of each class of equivalent puzzles, in rising order.

    Those equivalent to any in `exclude` are left out too. By `"solution"`, puzzles are equivalent
    if their solutions are, and one that is not unique raises `NotUniqueError`. With
    `errors="coerce"`, whatever would raise is left out.
    """
    by_solution = choice("by", by, "puzzle", "solution") == "solution"
    job = take("puzzles", puzzles, CLASSIC).puzzles(CLASSIC, threads, errors)
    excluded = take("exclude", exclude, CLASSIC).puzzles(CLASSIC, threads, errors)
    return _native.dedupe(job, excluded, by_solution)
