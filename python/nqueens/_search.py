"""Solving, listing, counting and completing."""

import os
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._core import Board
from ._options import Options, ShowProgress
from ._pages import draw
from ._types import BoardLike, Squares

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_core.note_fork)


@dataclass(frozen=True)
class Result:
    """How a search ended. It is true if it found a solution."""

    outcome: Literal["solved", "impossible", "stuck", "limit"]
    board: Board | None
    """The solution, or the board that a local search gave up on."""
    attacks: int | None
    steps: int
    restarts: int
    evaluations: int
    nodes: int
    peak_bytes: int
    seconds: float
    seed: int
    """Repeats the run, within one release."""
    reason: str
    """Why it is not solved."""
    trace: list[Board] | None = field(default=None, repr=False)
    """With trace=True, each board that a local search stood on."""

    def __bool__(self) -> bool:
        return self.outcome == "solved"

    def _repr_html_(self) -> str | None:
        return draw(self.board)._repr_html_() if self and self.board else None


def solve(
    n: int,
    algorithm: str | None = None,
    *,
    seed: int | None = None,
    start: BoardLike | None = None,
    trace: bool = False,
    max_steps: int | None = None,
    max_evaluations: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: ShowProgress = False,
) -> Result:
    """Searches for one solution.

    `algorithm` is a name from algorithms(), with any settings, such as "tabu:tenure=5". A local search begins on
    `start` if that is given. At a limit on steps, evaluations or seconds the outcome is "limit". `memory_limit` is in
    bytes, and raises MemoryError. `progress` is True for a line on standard error, or a function that takes a Progress.
    """
    with Options(algorithm, seed, max_steps, max_evaluations, time_limit, memory_limit, threads, progress) as options:
        return Result(**_core.solve(n, start, bool(trace), options))


def solutions(n: int, algorithm: str | None = None, *, unique: bool = False) -> Iterator[Board]:
    """Every solution in turn, found as it is asked for, by "dfs" (the default), "dfs-stack", "bfs" or "backtracking".

    With `unique`, of the solutions that a rotation or reflection makes alike it gives only the least.
    """
    # The seed is fixed here so that a forked process goes on in the same order.
    search = _core.Solutions(n, bool(unique), Options(algorithm, seed=random.SystemRandom().getrandbits(32)))

    def each() -> Iterator[Board]:
        while (board := search.next()) is not None:
            yield board

    return each()


def count(
    n: int,
    algorithm: str | None = None,
    *,
    unique: bool = False,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: ShowProgress = False,
) -> int:
    """The number of solutions, for n up to 30. It takes about a second at n = 18, and six times as long for each step.

    With `unique`, solutions that a rotation or reflection makes alike count as one. Raises TimeoutError at the limit.
    """
    with Options(algorithm, time_limit=time_limit, memory_limit=memory_limit, threads=threads, progress=progress) as o:
        return _core.count(n, bool(unique), o)


def complete(
    board: BoardLike,
    blocked: Squares = (),
    *,
    seed: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: ShowProgress = False,
) -> Result:
    """Fills the columns that are None, and keeps off the `blocked` squares, each (row, column).

    The outcome "impossible" is a proof, and `reason` gives its ground.
    """
    with Options(seed=seed, time_limit=time_limit, memory_limit=memory_limit, threads=threads, progress=progress) as o:
        return Result(**_core.complete(board, blocked, o))
