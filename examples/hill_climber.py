"""Hill climbing with random restarts: python3 hill_climber.py 8"""

import random
import sys


def attackers(board: list[int], column: int, row: int) -> int:
    """The queens of other columns that attack this square."""
    return sum(abs(r - row) in (0, abs(c - column))
               for c, r in enumerate(board) if c != column)


def best_move(board: list[int]) -> tuple[int, int, int]:
    """The change in attacks, the column and the row of a best move."""
    moves = []
    for column, own_row in enumerate(board):
        now = attackers(board, column, own_row)
        moves += [(attackers(board, column, row) - now, column, row)
                  for row in range(len(board)) if row != own_row]
    random.shuffle(moves)  # to break ties at random
    return min(moves, key=lambda move: move[0])


def climb(n: int) -> list[int]:
    board = [random.randrange(n) for _ in range(n)]
    while True:
        print("[", *board, "]")
        if not any(attackers(board, *queen) for queen in enumerate(board)):
            return board
        change, column, row = best_move(board)
        if change < 0:
            board[column] = row
        else:  # a local minimum
            board = [random.randrange(n) for _ in range(n)]


if __name__ == "__main__":
    n = int(sys.argv[1])
    if n < 1 or n in (2, 3):
        sys.exit(f"{n} queens have no solution")
    solution = climb(n)
    for line in range(n):
        print(*("Q" if row == line else "." for row in solution))
