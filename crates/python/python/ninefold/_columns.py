"""Bringing a column of puzzles or answers to a form that the compiled half reads.

NumPy and pyarrow are imported only once a column that needs them has been passed.
"""

from __future__ import annotations

import importlib.util
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ninefold import _native
from ninefold._checks import coerces, optional
from ninefold._kind import CLASSIC

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Errors: TypeAlias = Literal["raise", "coerce"]
Grids: TypeAlias = "list[str | None] | NDArray[np.uint8]"


@dataclass(frozen=True, eq=False)
class Input:
    """A list of items, the buffers of Arrow's strings, or an array with a row for each puzzle."""

    name: str
    data: Any
    length: int
    grid_shape: tuple[int, ...] | None = None
    """The shape of one puzzle, if they came as an array of integers."""

    def puzzles(self, kind: _native.Kind, threads: int | None, errors: Errors) -> _native.Puzzles:
        """The column, with how to read it and work on it."""
        threads = optional("threads", threads, 1)
        return _native.Puzzles(self.name, self.data, kind, threads, coerces(errors))

    def empty_grids(self, copies: int = 1) -> Grids:
        """A column for the compiled half to fill, with `copies` grids for each of its own."""
        if self.grid_shape is None:
            return [None] * (self.length * copies)
        import numpy as np

        return np.empty((self.length * copies, math.prod(self.grid_shape)), np.uint8)

    def shaped(self, grids: Grids) -> Any:
        """Resulting grids in the shape that its own came in."""
        if isinstance(grids, list):
            return grids
        return grids.reshape(len(grids), *self.grid_shape or ())

    def beside(self, name: str, column: Iterable[Any], kind: _native.Kind) -> Input:
        """Another column, which must have an item for each of this one's."""
        other = take(name, column, kind)
        if other.length != self.length:
            raise ValueError(f"expected {self.length} {name}, one a puzzle, found {other.length}")
        return other


def take(name: str, column: Iterable[Any], kind: _native.Kind) -> Input:
    """The argument called `name`."""
    if isinstance(column, str | bytes):
        raise TypeError(f"{name} must hold many: put this one in a list")
    if strings := _arrow_strings(name, column):
        return strings
    if hasattr(column, "__array__") and importlib.util.find_spec("numpy"):
        return _array(name, column, kind)
    items = column if type(column) is list else list(column)
    return Input(name, items, len(items))


def _arrow_strings(name: str, column: Any) -> Input | None:
    """A column of strings in Arrow's memory, with no nulls. It is read where it lies."""
    if hasattr(column, "columns"):
        return None
    if hasattr(column, "iloc"):
        # pandas would convert any other column to Arrow, and fail on one of mixed types.
        is_arrow = getattr(column.dtype, "storage", None) == "pyarrow"
    else:
        is_arrow = hasattr(column, "__arrow_c_stream__") or hasattr(column, "__arrow_c_array__")
        is_arrow = is_arrow and hasattr(column, "__len__")
    if not is_arrow or not all(map(importlib.util.find_spec, ("numpy", "pyarrow"))):
        return None
    import numpy as np
    import pyarrow as pa  # type: ignore[import-untyped, unused-ignore]

    strings = pa.chunked_array([column] if isinstance(column, pa.Array) else column)
    if strings.type not in (pa.string(), pa.large_string(), pa.string_view()) or strings.null_count:
        return None
    buffers = []
    for chunk in filter(len, strings.cast(pa.large_string()).chunks):
        _, offsets, text = chunk.buffers()
        offsets = np.frombuffer(offsets, np.int64, len(chunk) + 1, 8 * chunk.offset)
        buffers.append((np.require(offsets, None, "A"), np.frombuffer(text or b"", np.uint8)))
    return Input(name, tuple(buffers), len(strings))


def _array(name: str, column: Any, kind: _native.Kind) -> Input:
    import numpy as np

    array = np.asanyarray(column)
    if array.ndim == 1 and array.dtype.kind not in "iu":
        return Input(name, array.tolist(), len(array))
    size = kind.size or math.isqrt(math.prod(array.shape[1:])) or 9
    if array.shape[1:] not in ((size * size,), (size, size)):
        expected = f"(N, {size * size}) or (N, {size}, {size})"
        advice = _advice(column, array.shape, kind)
        raise ValueError(f"{name}: expected the shape {expected}, found {array.shape}{advice}")
    if array.dtype.kind == "O":
        return Input(name, array.tolist(), len(array))
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name}: expected an array of integers, found one of {array.dtype}")
    if np.ma.is_masked(array):
        raise TypeError("a masked cell is not a digit: use .filled(0) to make it a blank")
    digits = np.require(array, array.dtype.newbyteorder("="), ["C", "A", "E"])
    return Input(name, digits.reshape(len(array), size * size), len(array), array.shape[1:])


def _advice(column: object, shape: tuple[int, ...], kind: _native.Kind) -> str:
    """What to do about an array of the wrong shape, if that can be told."""
    size = math.isqrt(math.prod(shape[1:]))
    if shape in ((81,), (9, 9)):
        return "; put one puzzle in a list"
    if kind is CLASSIC and size >= 4 and shape[1:] in ((size * size,), (size, size)):
        return f"; to read {size}x{size} puzzles, pass size={size} to a function that takes it"
    return "; pass one column of the table" if hasattr(column, "columns") else ""
