// Sosic and Gu's search: the board is a permutation, and two queens swap rows if that lowers the attacks.
#pragma once

#include "local/random_order.hpp"
#include "local/walk.hpp"

namespace nqueens {

// Takes the first improving swap of this queen with another, tried in a random order.
template <class Position>
bool improve_by_swap(BasicWalk<Position>& walk, Size column) {
  RandomOrder partners(walk.queens.size(), walk.random);
  while (const auto partner = partners.next()) {
    if (*partner == column) continue;
    if (!walk.evaluate(1)) return false;
    const Swap swap = walk.queens.score_swap(column, *partner);
    if (swap.change < 0) {
      walk.take(swap);
      return true;
    }
    walk.pass_over(swap);
  }
  return false;
}

// Goes over the attacked queens, from the right, where a greedy start leaves them, until no swap improves.
template <class Position>
void descend_by_swaps(BasicWalk<Position>& walk) {
  for (bool improved = true; std::exchange(improved, false);) {
    for (Size column = walk.queens.size(); column-- > 0 && walk.going() && walk.spend(1);) {
      if (walk.queens.is_attacked(column)) improved |= improve_by_swap(walk, column);
    }
  }
}

}  // namespace nqueens
