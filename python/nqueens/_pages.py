"""Pictures and replays. In a notebook each stands in an element of its own, so that none can disturb another."""

import base64
import html
import itertools
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from numbers import Integral

from . import _core
from ._files import FilePath, suffix_of, write_whole
from ._options import Options
from ._types import BoardLike, Search, Squares


def framed(page: str, title: str, height: int) -> str:
    """A page as an element of a notebook. The div keeps IPython from warning about a bare iframe."""
    return (
        f'<div><iframe title="{title}" sandbox="allow-scripts allow-downloads allow-modals" '
        f'style="width: 100%; height: {height}px; border: 0" srcdoc="{html.escape(page)}"></iframe></div>'
    )


@dataclass(frozen=True)
class Picture:
    """A board as SVG."""

    svg: str = field(repr=False)

    def save(self, path: FilePath) -> None:
        """Writes it to a .svg file."""
        suffix_of(path, ".svg")
        write_whole(path, self.svg)

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_html_(self) -> str:
        data = base64.b64encode(self.svg.encode()).decode()
        return f'<img alt="A board" style="max-width: min(100%, 420px)" src="data:image/svg+xml;base64,{data}">'


@dataclass(frozen=True)
class Replay:
    """A search as a page that plays it step by step."""

    html: str = field(repr=False)

    def save(self, path: FilePath) -> None:
        """Writes it to a .html file, which needs no other."""
        suffix_of(path, ".html", ".htm")
        write_whole(path, self.html)

    def _repr_html_(self) -> str:
        return framed(self.html, "A replay", 720)


def draw(board: BoardLike, blocked: Squares = (), *, costs: bool = False) -> Picture:
    """A picture of a board and its attacks. With `costs` a square shows the attacks that a move there leaves."""
    return Picture(_core.draw(board, blocked, bool(costs)))


def name_of(search: Search) -> str:
    """What tables and pages call a search of your own. A functools.partial goes by its function's name."""
    return str(getattr(getattr(search, "func", search), "__name__", type(search).__name__))


def each_board(boards: object, what: str) -> Iterator[BoardLike]:
    """Goes through the boards, and explains the usual slip of giving one board in place of many."""
    if not isinstance(boards, Iterable):
        raise _core.WrongType(f"{what} must give boards one by one, not {type(boards).__name__}")
    for board in boards:
        if isinstance(board, Integral):
            raise _core.WrongType(f"{what} must give boards one by one, not a single board; a search uses yield")
        yield board


def replay(
    boards: Iterable[BoardLike] | Search | str,
    n: int | None = None,
    *,
    seed: int | None = None,
    start: BoardLike | None = None,
    max_steps: int = 100_000,
    time_limit: float | None = 10,
) -> Replay:
    """A replay of some boards, such as a Result's trace, or of a search that it runs at size n.

    replay(my_search, 8) runs a search of your own, for at most `max_steps`. replay("annealing", 8) runs one of ours,
    from `start` if that is given, and also shows what boards alone cannot, such as the temperature or the tree.
    """
    if not isinstance(boards, str) and not callable(boards):
        return Replay(_core.replay_boards(each_board(boards, "the argument of replay"), ""))
    if n is None:
        raise _core.InputError("give the size to run the search at, as in replay('annealing', 8)")
    if isinstance(boards, str):
        return Replay(_core.replay_search(n, start, Options(boards, seed, max_steps, time_limit=time_limit)))
    if start is not None:
        raise _core.InputError("start is for our searches; one of your own chooses its first board")
    trace = each_board(boards(_core.whole(n, "n"), random.Random(seed)), name_of(boards))
    return Replay(
        _core.replay_boards(itertools.islice(trace, _core.whole(max_steps, "max_steps") + 1), name_of(boards))
    )
