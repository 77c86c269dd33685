"""What every long call is given, and how it shows its progress."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import NamedTuple

from . import _core


class Progress(NamedTuple):
    """How far a call has got. `total` is 0 if it is not known."""

    unit: str
    done: int
    total: int
    seconds: float


ShowProgress = bool | Callable[[Progress], object]


def text_of(value: object, name: str) -> str:
    """An optional argument that must be text, with None as the empty text."""
    if value is not None and not isinstance(value, str):
        raise _core.WrongType(f"{name} must be a str, not {type(value).__name__}")
    return (value or "").encode(errors="backslashreplace").decode()


@dataclass
class Options:
    """A context manager, which clears the line of progress at the end. The compiled module checks the whole numbers."""

    algorithm: str | None = None
    seed: int | None = None
    max_steps: int | None = None
    max_evaluations: int | None = None
    time_limit: float | None = None
    memory_limit: int | None = None
    threads: int | None = None
    progress: ShowProgress = False
    _shown: int = 0

    def __post_init__(self) -> None:
        self.algorithm = text_of(self.algorithm, "algorithm")
        limit: object = self.time_limit
        if limit is not None and not isinstance(limit, Real):
            raise _core.WrongType(f"time_limit must be a number of seconds, not {type(limit).__name__}")
        if self.time_limit is not None and not 0 < self.time_limit <= sys.float_info.max:
            raise _core.InputError("time_limit must be above 0 and finite, or None")

    def report(self, unit: str, done: int, total: int, seconds: float) -> None:
        if callable(self.progress):
            self.progress(Progress(unit, done, total, seconds))
        elif self.progress:
            self._show(f"{done:,}{f' of {total:,}' if total else ''} {unit}, {seconds:.0f} s")

    def _show(self, line: str) -> None:
        print(f"\r{line:{self._shown}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._shown = len(line)

    def __enter__(self) -> "Options":
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            self._show("")
