"""Comparing searches over sizes and seeds."""

import itertools
import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from random import Random
from typing import Any

from . import _core
from ._files import FilePath, suffix_of, write_whole
from ._options import Options, ShowProgress, text_of
from ._pages import each_board, framed, name_of
from ._types import BoardLike, Search

_MAX_RUNS = 2_000_000


class Study:
    """The results of compare(). It prints as a table, and in a notebook it shows as a page of charts."""

    def __init__(self, results: _core.Comparison, call: str) -> None:
        self._results = results
        self._call = call
        self.seed = results.seed
        """Repeats the study."""
        self.notes = results.notes
        """What to know when reading the results, such as which runs met a limit."""

    @cached_property
    def runs(self) -> list[dict[str, Any]]:
        """A dict for each run, with the columns of the CSV. pandas.DataFrame takes the list as it is."""
        runs: list[dict[str, Any]] = json.loads(self._results.json())["runs"]
        return runs

    @cached_property
    def html(self) -> str:
        """The page of charts."""
        return self._results.html(self._call)

    def save(self, path: FilePath) -> None:
        """Writes the page to a .html file, or the runs to a .csv or .json file."""
        writers = {".html": lambda: self.html, ".csv": self._results.csv, ".json": self._results.json}
        write_whole(path, writers[suffix_of(path, *writers)]())

    def __repr__(self) -> str:
        return "\n".join([self._results.table().rstrip("\n"), *self.notes])

    def _repr_html_(self) -> str:
        return framed(self.html, "A study", 900)


def _entry(name: object, search: object) -> tuple[str, Callable[[int, int], Iterable[BoardLike]] | None]:
    if isinstance(search, str):
        if name not in (None, search):
            raise _core.InputError(f"our search {search!r} goes by its own name, not {name!r}")
        return text_of(search, "a search"), None
    if not callable(search):
        raise _core.WrongType(f"a search is a name or a function, not {type(search).__name__}")
    own: Search = search
    label = text_of(name, "a search's name") or name_of(own)
    return label, lambda n, seed: each_board(own(n, Random(seed)), label)


def compare(
    searches: Iterable[str | Search] | Mapping[str, str | Search],
    sizes: Iterable[int] | int,
    runs: int | None = None,
    *,
    seed: int | None = None,
    max_steps: int | None = None,
    max_evaluations: int | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    threads: int | None = None,
    progress: ShowProgress = False,
) -> Study:
    """Runs each search `runs` times (by default 100) at each size, all with the same seeds.

    A search is one of our names, or a function `search(n, random)` that yields each board it stands on. A run of yours
    is solved if its last board is a solution. To choose their labels, give a dict from label to search. The limits hold
    for each run, and `time_limit` is 10 seconds by default.
    """
    if isinstance(searches, Mapping):
        entries = [_entry(name, search) for name, search in searches.items()]
    elif isinstance(searches, Iterable) and not isinstance(searches, str):
        entries = [_entry(None, search) for search in searches]
    else:
        entries = [_entry(None, searches)]
    # One more than a study may have is enough to have it refused.
    listed = list(itertools.islice(sizes, _MAX_RUNS + 1)) if isinstance(sizes, Iterable) else [sizes]
    limits = {"max_steps": max_steps, "max_evaluations": max_evaluations, "time_limit": time_limit}
    with Options(None, seed, max_steps, max_evaluations, time_limit, memory_limit, threads, progress) as options:
        results = _core.compare(entries, listed, runs, options)
    names = ", ".join(name if own else repr(name) for name, own in entries)
    given = "".join(f", {name}={value}" for name, value in {"runs": runs, **limits}.items() if value is not None)
    return Study(results, f"nqueens.compare([{names}], sizes={[int(n) for n in listed]}{given}, seed={results.seed})")
