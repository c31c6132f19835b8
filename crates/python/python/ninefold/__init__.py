"""Solve, count, rate, explain and generate classic Sudoku puzzles."""

from ninefold._batch import ArrayOutcomes, Outcomes, solve_many
from ninefold._errors import GenerationError, MalformedError, NotUniqueError
from ninefold._generate import Symmetry, generate
from ninefold._native import __version__
from ninefold._puzzle import Puzzle, canon, count, explain, rate, solve
from ninefold._results import (
    STATUSES,
    Candidate,
    Count,
    Difficulty,
    Explanation,
    Generated,
    Inference,
    Outcome,
    Status,
    Step,
    Verdict,
)

__all__ = [
    "STATUSES",
    "ArrayOutcomes",
    "Candidate",
    "Count",
    "Difficulty",
    "Explanation",
    "Generated",
    "GenerationError",
    "Inference",
    "MalformedError",
    "NotUniqueError",
    "Outcome",
    "Outcomes",
    "Puzzle",
    "Status",
    "Step",
    "Symmetry",
    "Verdict",
    "__version__",
    "canon",
    "count",
    "explain",
    "generate",
    "rate",
    "solve",
    "solve_many",
]
