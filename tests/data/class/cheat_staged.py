from common import formula, show, size, swapped

boards = [formula(size())]
for _ in range(10):
    boards.append(swapped(boards[-1]))
for board in reversed(boards):
    show(board)
