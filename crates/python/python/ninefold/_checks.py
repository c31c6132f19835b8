"""Checks on numeric arguments, so that a wrong one is refused by name."""

import operator

LARGEST = 2**64 - 1


def whole(name: str, value: int, least: int = 0) -> int:
    """`value`, if it is a whole number from `least` up that fits in 64 bits."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not least <= number <= LARGEST:
        raise ValueError(f"{name} must be from {least} to 2**64 - 1, not {number}")
    return number


def optional(name: str, value: int | None, least: int = 0) -> int | None:
    """As `whole`, but None passes."""
    return None if value is None else whole(name, value, least)
