"""Checks on arguments, so that a wrong one is refused by name."""

import operator
import secrets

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


def count_limit(limit: int | None) -> int:
    """The number of solutions to stop at, where None is no limit."""
    return LARGEST if limit is None else whole("limit", limit, 1)


def seed_or_fresh(seed: int | None) -> int:
    """The seed given, or a random one."""
    return secrets.randbits(64) if seed is None else whole("seed", seed)


def coerces(errors: str) -> bool:
    """Whether a malformed item is to keep its place, and not raise."""
    return choice("errors", errors, "raise", "coerce") == "coerce"


def choice(name: str, value: str, *allowed: str) -> str:
    """`value`, if it is one of those allowed."""
    if value not in allowed:
        raise ValueError(f"{name} must be {' or '.join(map(repr, allowed))}, not {value!r}")
    return value


def checking_budget(partial: bool, max_guesses: int | None) -> int | None:
    """The guesses that checking may make."""
    if max_guesses is not None and not partial:
        raise ValueError("max_guesses needs partial=True")
    return optional("max_guesses", max_guesses)
