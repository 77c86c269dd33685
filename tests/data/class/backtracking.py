from common import Board, attackers, size


def extend(board: Board) -> bool:
    print("[", *board, *"." * (size() - len(board)), "]")
    rows = (r for r in range(size()) if not attackers(board, len(board), r))
    return len(board) == size() or any(extend([*board, row]) for row in rows)


extend([])
