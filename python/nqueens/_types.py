"""The types of the package's arguments."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Protocol


class BoardLike(Protocol):
    """For each column the row of its queen, from 0, or None: a list, a tuple, a NumPy array or a Board."""

    def __len__(self) -> int: ...

    def __getitem__(self, column: int, /) -> Any: ...


Squares = Iterable[tuple[int, int]]
"""Each is (row, column)."""

Search = Callable[[int, Random], Iterable[BoardLike]]
"""A search of your own: it takes n and a seeded Random, and yields each board that it stands on."""
