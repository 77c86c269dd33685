"""Solve, count, complete, check and watch the n-queens puzzle.

    >>> import nqueens
    >>> nqueens.is_solution(nqueens.solve(1000).board)
    True
    >>> nqueens.count(8)
    92

A board gives for each column the row of its queen, from 0, or None. Bad input raises ValueError.
"""

from collections.abc import Sequence as _Sequence

from . import _core
from ._core import Board, Queens, algorithms, attacks, costs, is_solution
from ._options import Progress
from ._pages import Picture, Replay, draw, replay
from ._search import Result, complete, count, solutions, solve
from ._study import Study, compare
from ._text import Verdict, read, verify

__version__ = _core.version
__all__ = [
    "Board",
    "Picture",
    "Progress",
    "Queens",
    "Replay",
    "Result",
    "Study",
    "Verdict",
    "algorithms",
    "attacks",
    "compare",
    "complete",
    "costs",
    "count",
    "draw",
    "is_solution",
    "read",
    "replay",
    "solutions",
    "solve",
    "verify",
]

_Sequence.register(Board)  # type: ignore[attr-defined, unused-ignore]
