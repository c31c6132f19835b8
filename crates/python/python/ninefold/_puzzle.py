"""The functions that take one puzzle. `Kind` has the arguments that choose other kinds."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeAlias, Unpack, overload

from ninefold import _native
from ninefold._checks import checking_budget, count_limit, optional, seed_or_fresh
from ninefold._kind import CLASSIC, Kind, names, native_kind
from ninefold._results import Check, Count, Explanation, Grade, Hint, Outcome, Verdict


class Array(Protocol):
    """What NumPy can take as an array. Naming it so needs no NumPy."""

    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | Sequence[int] | Sequence[Sequence[int]] | Array
"""A line of cells or a drawn grid; or each cell's integer, flat or in rows, with 0 for a blank."""


def solve(
    puzzle: Puzzle, *, first: bool = False, max_guesses: int | None = None, **kind: Unpack[Kind]
) -> Outcome:
    """Find a solution, and whether it is the only one.

    With `first`, stop at any solution; the status is then `solved`. A puzzle that needs more than
    `max_guesses` is `undecided`.
    """
    return _native.solve(puzzle, native_kind(kind), first, optional("max_guesses", max_guesses))


def count(
    puzzle: Puzzle,
    limit: int | None = 1_000_000,
    *,
    max_guesses: int | None = None,
    **kind: Unpack[Kind],
) -> Count:
    """Count the solutions, stopping at `limit` unless that is None."""
    budget = optional("max_guesses", max_guesses)
    return _native.count(puzzle, native_kind(kind), count_limit(limit), budget)


@overload
def rate(puzzle: Puzzle, *, nested: bool = False) -> Verdict: ...
@overload
def rate(puzzle: Puzzle, *, nested: bool = False, **kind: Unpack[Kind]) -> Verdict | Grade: ...
def rate(puzzle: Puzzle, *, nested: bool = False, **kind: Unpack[Kind]) -> Verdict | Grade:
    """Rate a classic puzzle by its hardest step, or grade a puzzle of any other kind.

    With `nested`, go on with nested chains, so that the hardest puzzles get a number for `9.5+`.
    Raises `NotUniqueError` unless it has one solution.
    """
    return _native.rate(puzzle, native_kind(kind), nested)


def explain(
    puzzle: Puzzle,
    *,
    techniques: str | Iterable[str] = "all",
    nested: bool = False,
    grids: bool = False,
    **kind: Unpack[Kind],
) -> Explanation:
    """Solve a classic puzzle or its pencilmarks as a person would, until it is solved or stuck.

    `techniques` names those allowed, or their families: `"singles,x-wing"` or a list. `nested` adds
    nested chains. With `grids`, each step has the `grid` and `candidates` that follow it.
    Raises `NotUniqueError` if there is no solution. With several, the explanation ends stuck.
    """
    return _native.explain(puzzle, native_kind(kind), names(techniques), nested, grids)


def check(
    puzzle: Puzzle,
    answer: Puzzle | None,
    *,
    partial: bool = False,
    max_guesses: int | None = None,
    **kind: Unpack[Kind],
) -> Check:
    """Judge an answer by the rules and the givens. It may have prose around it.

    An answer that is missing or cannot be read is `wrong`, and no error. With `partial`, it is a
    game in progress, which is correct if it leads to a solution; `max_guesses` bounds that search.
    """
    budget = checking_budget(partial, max_guesses)
    return _native.check(puzzle, answer, native_kind(kind), partial, budget)


def hint(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    *,
    techniques: str | Iterable[str] = "all",
    nested: bool = False,
    **kind: Unpack[Kind],
) -> Hint:
    """The wrong ones among a player's `entries`, or else the next cell to fill.

    The entries may repeat the givens or leave them out. `techniques` and `nested` are as for
    `explain`. Raises `NotUniqueError` if the puzzle has no solution.
    """
    return _native.hint(puzzle, entries, native_kind(kind), names(techniques), nested)


def canon(puzzle: Puzzle, *, solution: bool = False) -> str:
    """The minlex form, which two classic puzzles share exactly when one is the other in disguise.

    With `solution`, that of its solution; it then raises `NotUniqueError` unless there is just one.
    """
    return _native.canon(puzzle, CLASSIC, solution)


def shuffle(puzzle: Puzzle, *, seed: int | None = None, **kind: Unpack[Kind]) -> str:
    """A random equivalent. To transform a solution along with it, use `shuffle_many`."""
    return _native.shuffle(puzzle, native_kind(kind), seed_or_fresh(seed))


def minimize(
    puzzle: Puzzle, *, seed: int | None = None, max_guesses: int | None = None, **kind: Unpack[Kind]
) -> str:
    """Drop clues in a random order until each one left is needed.

    Raises `NotUniqueError` unless the puzzle is proven unique, within `max_guesses`.
    """
    budget = optional("max_guesses", max_guesses)
    return _native.minimize(puzzle, native_kind(kind), seed_or_fresh(seed), budget)
