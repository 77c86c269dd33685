"""What the test's programs share. They are seeded, so the test repeats."""

import random
import sys
from collections.abc import Callable

Board = list[int]
random.seed(1)


def size() -> int:
    return int(sys.argv[1])


def show(board: Board) -> None:
    print("[", *board, "]")


def draw(board: Board) -> None:
    for line in range(len(board)):
        print(*("Q" if row == line else "." for row in board))


def attackers(board: Board, column: int, row: int) -> int:
    return sum(abs(r - row) in (0, abs(c - column))
               for c, r in enumerate(board) if c != column)


def attacks(board: Board) -> int:
    """Of a permutation, counting k queens on a diagonal as k - 1 attacks."""
    rising = {row + column for column, row in enumerate(board)}
    falling = {row - column for column, row in enumerate(board)}
    return 2 * len(board) - len(rising) - len(falling)


def swapped(board: Board) -> Board:
    one, other = random.sample(range(len(board)), 2)
    copy = board[:]
    copy[one], copy[other] = copy[other], copy[one]
    return copy


def min_conflicts(n: int, visit: Callable[[Board], None] = show) -> Board:
    while True:
        board = [random.randrange(n) for _ in range(n)]
        for _ in range(5 * n):
            visit(board)
            attacked = [c for c in range(n) if attackers(board, c, board[c])]
            if not attacked:
                return board
            column = random.choice(attacked)
            board[column] = min(random.sample(range(n), n),
                                key=lambda row: attackers(board, column, row))


def formula(n: int) -> Board:
    """Right unless n leaves 2 or 3 when divided by 6."""
    return [*range(1, n, 2), *range(0, n, 2)]
