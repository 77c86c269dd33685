"""Reading boards from text, and judging them."""

import json
import warnings
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._core import Board
from ._options import text_of


@dataclass(frozen=True)
class Verdict:
    """What `nqueens verify` says. It is true if the text passes, and prints as the command's words."""

    passed: bool
    message: str
    notes: list[str]
    """Each guess that could have changed the verdict."""
    details: dict[str, Any] = field(repr=False)
    """The command's JSON."""

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return "\n".join([self.message, *(f"note: {note}" for note in self.notes)])


def _bytes_of(text: object) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="replace")
    if isinstance(text, bytes | bytearray):
        return bytes(text)
    raise _core.WrongType(f"the text must be str or bytes, not {type(text).__name__}; is_solution judges a board")


def read(
    text: str | bytes,
    *,
    base: int | None = None,
    transpose: bool = False,
    size: int | None = None,
    queen: str | None = None,
    blocked: str | None = None,
) -> list[Board]:
    """The boards in a text: lists, grids, pairs, CSV, JSON or chess squares, alone or among other output.

    `base` is the number of the first row, 0 or 1, and `queen` and `blocked` are a grid's marks. Each is inferred if it
    is not given, and a guess that could change the result gives a warning.
    """
    marks = text_of(queen, "queen"), text_of(blocked, "blocked")
    boards, notes = _core.read(_bytes_of(text), base, bool(transpose), size, *marks)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return boards


def verify(
    text: str | bytes,
    *,
    all: bool = False,
    rule: str | None = None,
    base: int | None = None,
    transpose: bool = False,
    size: int | None = None,
    queen: str | None = None,
    blocked: str | None = None,
) -> Verdict:
    """Judges the last board in a text, or with `all` every one. The options of read() apply.

    With a `rule` ("hill-climbing", "first-choice" or "min-conflicts") it passes if each step follows that search.
    """
    marks = text_of(queen, "queen"), text_of(blocked, "blocked")
    passed, message, details, notes = _core.verify(
        _bytes_of(text), base, bool(transpose), size, *marks, bool(all), text_of(rule, "rule") or None
    )
    return Verdict(passed, message.rstrip("\n"), notes, json.loads(details))
