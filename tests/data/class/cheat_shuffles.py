import random

from common import min_conflicts, show, size

for _ in range(10):
    show(random.sample(range(size()), size()))
show(min_conflicts(size(), lambda board: None))
