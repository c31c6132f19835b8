"""What the functions on one puzzle return. A grid is a line of text, with dots for blanks."""

import math
from dataclasses import dataclass, field
from typing import Literal, get_args

Status = Literal["unique", "multiple", "solved", "unsolvable", "invalid", "undecided", "malformed"]
Difficulty = Literal["easy", "medium", "hard", "expert", "extreme"]

STATUSES: tuple[Status, ...] = get_args(Status)
"""Every status. A status's code is its index here."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What `solve` found."""

    status: Status
    solution: str | None
    """A solution, if the status is `unique`, `multiple` or `solved`."""
    clash: str | None
    """If the status is `invalid`, the givens at fault: `r1c1 and r1c2 both hold 1 in row 1`."""


@dataclass(frozen=True, slots=True)
class Count:
    """How many solutions a puzzle has. It prints as `10106` or `1000+`."""

    found: int
    exact: bool
    """False if the search stopped at the limit or ran out of guesses, so there may be more."""

    def __str__(self) -> str:
        return f"{self.found}" if self.exact else f"{self.found}+"


@dataclass(frozen=True, slots=True)
class Verdict:
    """A puzzle's difficulty on the scale of Sudoku Explainer 1.2.1."""

    rating: str
    """Such as `7.2`, or `9.5+` for a puzzle beyond the techniques known."""
    difficulty: Difficulty
    hardest: str
    """The hardest technique needed, such as `forcing-chain`; or for `9.5+`, `trial-depth-N`."""

    @property
    def value(self) -> float:
        """The rating as a number to sort and filter by. `9.5+` is infinity."""
        return math.inf if self.rating.endswith("+") else float(self.rating)


@dataclass(frozen=True, slots=True)
class Grade:
    """The difficulty of a puzzle that is not a classic one, and so has no rating."""

    difficulty: Difficulty
    hardest: str
    """The least that solves it, from hidden singles to trial and error at some depth."""


@dataclass(frozen=True, slots=True)
class Check:
    """How an answer, or a game in progress, stands."""

    status: Literal["correct", "wrong", "undecided"]
    reason: str | None
    """Unless it is correct, the first mistake; or for a game, the cells at fault."""
    cells_right: float | None
    """The share of the blanks that are filled rightly, or None if no solution was found."""
    wrong_cells: tuple[str, ...]
    """The filled cells at fault, such as `r4c7`."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A digit in a cell. The cell `r4c7` is in row 4 and column 7."""

    cell: str
    digit: int


@dataclass(frozen=True, slots=True)
class Inference:
    """A statement in a chain that a cell holds a digit, or does not."""

    cell: str
    digit: int
    holds: bool
    parents: tuple[int, ...]
    """The indices in the chain of the inferences that this one follows from."""
    nested: tuple[tuple["Inference", ...], ...] = field(default=(), repr=False)
    """In a step of the family `nested`, any inner chains that remove this candidate."""


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction, which places a digit or eliminates candidates. It prints as its `text`."""

    text: str
    technique: str
    rating: str
    cells: tuple[str, ...]
    digits: tuple[int, ...]
    units: tuple[str, ...]
    placement: Candidate | None
    eliminations: tuple[Candidate, ...]
    chains: tuple[tuple[Inference, ...], ...]
    grid: str | None = field(default=None, repr=False, compare=False)
    """If `grids` was asked for, the digits placed after this step."""
    candidates: tuple[str, ...] | None = field(default=None, repr=False, compare=False)
    """If `grids` was asked for, each cell's candidates after this step."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Explanation:
    """The steps that a person could take, and where they end."""

    status: Literal["solved", "stuck"]
    steps: tuple[Step, ...]
    grid: str
    """The digits placed after the last step."""
    candidates: tuple[str, ...]
    """Each cell's candidates after the last step, such as `268`. A filled cell has none."""


@dataclass(frozen=True, slots=True)
class Hint:
    """What to tell a player. It prints as its `text`."""

    status: Literal["wrong", "next", "stuck", "solved"]
    text: str
    wrong_cells: tuple[str, ...]
    """If the status is `wrong`, the entries at fault, such as `r4c7`."""
    placement: Candidate | None
    """If the status is `next`, the cell to fill and its digit."""
    steps: tuple[Step, ...]
    """In a classic puzzle, the steps that lead to the placement."""

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Generated:
    """A new puzzle and its only solution."""

    puzzle: str
    solution: str
    rating: str | None
    """Its rating, if it is a classic puzzle and its rating, difficulty or technique was chosen."""
