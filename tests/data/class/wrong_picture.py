from common import draw, min_conflicts, size

solution = min_conflicts(size())
draw([solution.index(row) for row in range(size())])
