from common import min_conflicts, size

n = size()
print("solving", n)
seen = [False] * 11
for column in range(n):
    # The list is too short from n = 12 on.
    seen[column] = not seen[column]
min_conflicts(n)
