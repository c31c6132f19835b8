"""The compiled half. The public functions, in `_puzzle`, `_batch` and `_generate`, check their
arguments and call these. The results and their fields are in `_results`."""

from typing import Any, Self, final

import numpy as np
from numpy.typing import NDArray

from ninefold._puzzle import Puzzle
from ninefold._results import Count, Explanation, Generated, Outcome, Verdict

__all__ = [
    "DEFAULT_MAX_ATTEMPTS",
    "Batch",
    "Request",
    "__version__",
    "canon",
    "count",
    "explain",
    "generate",
    "rate",
    "solve",
]

__version__: str
DEFAULT_MAX_ATTEMPTS: int

def solve(puzzle: Puzzle, first: bool, max_guesses: int | None) -> Outcome: ...
def count(puzzle: Puzzle, limit: int, max_guesses: int | None) -> Count: ...
def rate(puzzle: Puzzle) -> Verdict: ...
def explain(puzzle: Puzzle, techniques: str) -> Explanation: ...
def canon(puzzle: Puzzle) -> str: ...
def generate(
    request: Request, n: int, seed: int, max_attempts: int, threads: int | None
) -> list[Generated]: ...

@final
class Request:
    def __new__(
        cls,
        symmetry: str,
        clues: tuple[int, int] | None,
        rating: tuple[str, str] | None,
        difficulty: str | None,
    ) -> Self: ...

@final
class Batch:
    def __new__(
        cls, first: bool, max_guesses: int | None, threads: int | None, coerce: bool
    ) -> Self: ...
    def solve_strings(self, puzzles: list[object]) -> tuple[list[str | None], bytes]: ...
    def solve_digits(
        self,
        puzzles: NDArray[np.integer[Any]],
        solutions: NDArray[np.uint8],
        codes: NDArray[np.uint8],
    ) -> None: ...
