"""The arguments that choose puzzles other than classic 9×9 ones."""

import functools
from collections.abc import Iterable
from typing import Literal, TypedDict

from ninefold import _native
from ninefold._checks import whole

CLASSIC = _native.Kind.classic()


class Kind(TypedDict, total=False):
    """Keyword arguments. With any of them, a string may also be pencilmarks or text with rules."""

    size: int | Literal["auto"] | None
    """The number of rows, from 4 to 25. With `"auto"`, or if left out, each puzzle shows it."""
    box: str | tuple[int, int] | None
    """The rows and columns of a box, such as `"3x2"`. By default a box is no taller than wide."""
    variant: str | Iterable[str] | None
    """Further rules, such as `"diagonal"`, `"jigsaw,anti-king"` or a list of names."""
    symbols: str | None
    """How cells are written: `"1-9A-P"`, `"0-F"` or `"numbers"`. By default it is detected."""


def native_kind(kind: Kind) -> _native.Kind:
    """What the compiled half takes in place of these arguments."""
    if not kind:
        return CLASSIC
    for name in kind.keys() - Kind.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument {name!r}")
    if all(value is None for value in kind.values()):
        return CLASSIC
    size = kind.get("size")
    return _cached_kind(
        None if size is None or size == "auto" else whole("size", size),
        box_name(kind.get("box")),
        variant_names(kind.get("variant")),
        kind.get("symbols"),
    )


def box_name(box: str | tuple[int, int] | None) -> str | None:
    """A box's shape as text."""
    if box is None or isinstance(box, str):
        return box
    if not isinstance(box, tuple | list):
        raise TypeError(f"box must be such as '2x3' or (2, 3), not {type(box).__name__}")
    return "x".join(map(str, box))


def variant_names(variant: str | Iterable[str] | None) -> str | None:
    """Variants as one list in text."""
    return None if variant is None else names(variant) or "classic"


def names(given: str | Iterable[str]) -> str:
    """Names with commas between them."""
    return given if isinstance(given, str) else ",".join(given)


# Building a layout takes longer than solving most puzzles of it.
_cached_kind = functools.lru_cache(maxsize=32)(_native.Kind)
