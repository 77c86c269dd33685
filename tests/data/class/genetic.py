import random

from common import Board, attacks, show, size, swapped


def child(mother: Board, father: Board) -> Board:
    start = mother[: random.randrange(size())]
    return swapped(start + [row for row in father if row not in start])


population = [random.sample(range(size()), size()) for _ in range(40)]
population.sort(key=attacks)
show(population[0])
while attacks(population[0]):
    population = [child(*random.sample(population[:6], 2)) for _ in range(40)]
    population.sort(key=attacks)
    show(population[0])
