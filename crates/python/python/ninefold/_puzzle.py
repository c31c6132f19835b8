"""The functions that take one puzzle."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeAlias

from ninefold import _native
from ninefold._checks import LARGEST, optional, whole
from ninefold._results import Count, Explanation, Outcome, Verdict


class Array(Protocol):
    """What NumPy can take as an array. Naming it so needs no NumPy."""

    def __array__(self) -> Any: ...


Puzzle: TypeAlias = str | Sequence[int] | Sequence[Sequence[int]] | Array
"""A line of 81 cells or a drawn grid; or 81 integers, or 9 rows of 9, with 0 for a blank."""


def solve(puzzle: Puzzle, *, first: bool = False, max_guesses: int | None = None) -> Outcome:
    """Find a solution, and whether it is the only one.

    With `first`, stop at any solution; the status is then `solved`. A puzzle that needs more than
    `max_guesses` is `undecided`.
    """
    return _native.solve(puzzle, first, optional("max_guesses", max_guesses))


def count(
    puzzle: Puzzle, limit: int | None = 1_000_000, *, max_guesses: int | None = None
) -> Count:
    """Count the solutions, stopping at `limit` unless that is None."""
    limit = LARGEST if limit is None else whole("limit", limit, 1)
    return _native.count(puzzle, limit, optional("max_guesses", max_guesses))


def rate(puzzle: Puzzle) -> Verdict:
    """Rate a puzzle by its hardest step. Raises `NotUniqueError` unless it has one solution."""
    return _native.rate(puzzle)


def explain(puzzle: Puzzle, *, techniques: str | Iterable[str] = "all") -> Explanation:
    """Solve step by step, as a person would, until the puzzle is solved or stuck.

    `techniques` names those allowed, or their families: `"singles,x-wing"` or a list.
    Raises `NotUniqueError` if there is no solution. With several, the explanation ends stuck.
    """
    names = techniques if isinstance(techniques, str) else ",".join(techniques)
    return _native.explain(puzzle, names)


def canon(puzzle: Puzzle) -> str:
    """The minlex form, which two puzzles share exactly when one is the other in disguise."""
    return _native.canon(puzzle)
