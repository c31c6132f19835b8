"""The errors and the warning of this package's own.

They pickle, so they can come back from another process.
"""

import warnings

from ninefold._results import Generated, Status


class MalformedError(ValueError):
    """What was given as a puzzle is not one. The message names the place and the cause."""


class NotUniqueError(ValueError):
    """The puzzle lacks the one solution that was needed. `status` says what it is instead."""

    def __init__(self, message: str, status: Status) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class GenerationError(RuntimeError):
    """Too many attempts in a row made no puzzle that fits. `made` holds those that did."""

    def __init__(self, message: str, made: list[Generated]) -> None:
        super().__init__(message, made)
        self.made = made

    def __str__(self) -> str:
        return str(self.args[0])


class PuzzleWarning(UserWarning):
    """A puzzle was read, but may not be what was meant, such as one with unexplained drawings."""


def warn(message: str) -> None:
    """Issue a `PuzzleWarning` at the line that called this package."""
    # Level 1 is this function, and level 2 the public function that called the compiled half.
    warnings.warn(message, PuzzleWarning, stacklevel=3)
