from common import draw, min_conflicts, size

draw(min_conflicts(size()))
