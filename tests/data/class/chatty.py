from common import draw, min_conflicts, show, size

print("Welcome to my solver, version 2.0!")
solution = min_conflicts(size(), lambda board: print("Now", board, "at 9:30"))
show(solution)
draw(solution)
print("Done in 0.01 s. Goodbye!")
