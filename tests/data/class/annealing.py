import math
import random

from common import attacks, show, size, swapped

board = list(range(size()))
show(board)
while attacks(board):
    candidate = swapped(board)
    show(candidate)
    loss = max(0, attacks(candidate) - attacks(board))
    if random.random() < math.exp(-loss / 0.2):
        board = candidate
