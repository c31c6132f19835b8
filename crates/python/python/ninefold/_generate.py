"""Making new puzzles."""

from collections.abc import Iterable
from typing import Literal

from ninefold import _native
from ninefold._checks import optional, seed_or_fresh, whole
from ninefold._errors import GenerationError
from ninefold._kind import box_name, variant_names
from ninefold._results import Difficulty, Generated

Symmetry = Literal["none", "rotate180", "rotate90", "mirror", "flip", "diagonal"]


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    symmetry: Symmetry = "none",
    clues: int | tuple[int, int] | None = None,
    rating: float | str | tuple[float | str, float | str] | None = None,
    difficulty: Difficulty | None = None,
    pattern: str | None = None,
    technique: str | None = None,
    max_attempts: int | None = None,
    threads: int | None = None,
    size: int | None = None,
    box: str | tuple[int, int] | None = None,
    variant: str | Iterable[str] | None = None,
) -> list[Generated]:
    """Make `n` puzzles, each proven to have one solution.

    A seed gives the same puzzles as `ninefold generate --seed`, with any number of threads.
    `clues` and `rating` are one value, or the least and the most; `"9.5+"` is the top rating.
    `pattern` marks the cells to hold the clues, and `technique` names one that must be needed.
    `size`, `box` and `variant` are as in `Kind`, and `"killer"` is a variant too.
    Raises `GenerationError` when `max_attempts` in a row have made no puzzle that fits.
    """
    if rating is not None and difficulty is not None:
        raise ValueError("give a rating or a difficulty, not both")
    request = _native.Request(
        symmetry,
        None if clues is None else _clues(clues),
        None if rating is None else _ratings(rating),
        difficulty,
        pattern,
        technique,
        optional("max_attempts", max_attempts, 1),
    )
    made, limit = _native.generate(
        request,
        optional("size", size),
        box_name(box),
        variant_names(variant),
        whole("n", n),
        seed_or_fresh(seed),
        optional("threads", threads, 1),
    )
    if len(made) < n:
        cause = f"{limit:,} attempts in a row failed"
        advice = "widen the request, or raise max_attempts"
        raise GenerationError(f"made {len(made)} of {n} puzzles: {cause}; {advice}", made)
    return made


def _clues(clues: int | tuple[int, int]) -> tuple[int, int]:
    if isinstance(clues, str):
        raise TypeError(f"clues must be a whole number or a pair such as (30, 35), not {clues!r}")
    fewest, most = clues if isinstance(clues, tuple | list) else (clues, clues)
    return whole("clues", fewest), whole("clues", most)


def _ratings(rating: float | str | tuple[float | str, float | str]) -> tuple[str, str]:
    lowest, highest = rating if isinstance(rating, tuple | list) else (rating, rating)
    return str(lowest), str(highest)
