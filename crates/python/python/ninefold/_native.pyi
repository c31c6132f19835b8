"""The compiled half. The public functions, in the modules beside it, check their arguments and call
these. The results and their fields are in `_results` and `_batch`."""

import os
from typing import Any, Self, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ninefold._results import Check, Count, Explanation, Generated, Grade, Hint, Outcome, Verdict

__all__ = [
    "Kind",
    "Puzzles",
    "Request",
    "__version__",
    "canon",
    "canon_many",
    "check",
    "check_many",
    "count",
    "count_many",
    "dedupe",
    "explain",
    "generate",
    "hint",
    "minimize",
    "rate",
    "rate_many",
    "read",
    "run_command",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_many",
]

__version__: str

_Grids: TypeAlias = list[str | None] | NDArray[np.uint8]

@final
class Kind:
    def __new__(
        cls, size: int | None, box_shape: str | None, variant: str | None, symbols: str | None
    ) -> Self: ...
    @staticmethod
    def classic() -> Kind: ...
    @property
    def size(self) -> int | None: ...

@final
class Puzzles:
    def __new__(
        cls, name: str, column: object, kind: Kind, threads: int | None, coerce: bool
    ) -> Self: ...

@final
class Request:
    def __new__(
        cls,
        symmetry: str,
        clues: tuple[int, int] | None,
        rating: tuple[str, str] | None,
        difficulty: str | None,
        pattern: str | None,
        technique: str | None,
        max_attempts: int | None,
    ) -> Self: ...

def solve(puzzle: object, kind: Kind, first: bool, max_guesses: int | None) -> Outcome: ...
def count(puzzle: object, kind: Kind, limit: int, max_guesses: int | None) -> Count: ...
def rate(puzzle: object, kind: Kind, nested: bool) -> Verdict | Grade: ...
def explain(
    puzzle: object, kind: Kind, techniques: str, nested: bool, grids: bool
) -> Explanation: ...
def check(
    puzzle: object, answer: object, kind: Kind, partial: bool, max_guesses: int | None
) -> Check: ...
def hint(puzzle: object, entries: object, kind: Kind, techniques: str, nested: bool) -> Hint: ...
def canon(puzzle: object, kind: Kind, of_solution: bool) -> str: ...
def shuffle(puzzle: object, kind: Kind, seed: int) -> str: ...
def minimize(puzzle: object, kind: Kind, seed: int, max_guesses: int | None) -> str: ...
def solve_many(
    puzzles: Puzzles, solutions: _Grids, first: bool, max_guesses: int | None
) -> Any: ...
def count_many(puzzles: Puzzles, limit: int, max_guesses: int | None) -> tuple[Any, Any]: ...
def rate_many(puzzles: Puzzles, nested: bool, max_guesses: int | None) -> list[Any]: ...
def check_many(
    puzzles: Puzzles, answers: object, partial: bool, max_guesses: int | None
) -> list[Any]: ...
def shuffle_many(
    puzzles: Puzzles,
    shuffled: _Grids,
    solutions: tuple[object, _Grids] | None,
    copies: int,
    seed: int,
) -> None: ...
def canon_many(puzzles: Puzzles, forms: _Grids, of_solution: bool) -> None: ...
def dedupe(
    puzzles: Puzzles, excluded: Puzzles, by_solution: bool
) -> list[int] | NDArray[np.int64]: ...
def generate(
    request: Request,
    size: int | None,
    box_shape: str | None,
    variant: str | None,
    n: int,
    seed: int,
    threads: int | None,
) -> tuple[list[Generated], int]: ...
def read(
    path: str | os.PathLike[str],
    kind: Kind,
    format: str | None,
    column: str | None,
    solution_column: str | None,
    encoding: str | None,
    coerce: bool,
) -> dict[str, Any]: ...
def run_command(program: str, arguments: list[str]) -> int: ...
