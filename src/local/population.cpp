#include "local/population.hpp"

#include <algorithm>
#include <numeric>

namespace nqueens {

Population::Population(Size members, Walk& walk)
    : n_(walk.queens.size()),
      scratch_(n_, walk.budget.memory()),
      rows_(members * n_ * sizeof(Row), walk.budget.memory()),
      attacks_(members, walk.budget.memory()) {}

Size Population::best() const { return std::ranges::min_element(attacks_) - attacks_.begin(); }

void Population::score(Size member) {
  scratch_.assign(board(member));
  attacks_[member] = scratch_.attacks();
}

bool Population::populate(Walk& walk, Boards boards) {
  for (Size member = 0; member < size(); ++member) {
    if (!walk.spend(n_)) return false;
    const std::span<Row> rows = board(member);
    if (member == 0 && !walk.needs_start()) {
      std::ranges::copy(walk.queens.rows(), rows.begin());
    } else if (boards == Boards::any) {
      for (Row& row : rows) row = walk.random.below(n_);
    } else {
      std::iota(rows.begin(), rows.end(), 0);
      walk.random.shuffle(rows);
    }
    score(member);
  }
  if (walk.needs_start()) {
    walk.queens.assign(board(best()));
    walk.begin();
  }
  return true;
}

void Population::swap(Population& other) noexcept {
  std::swap(rows_, other.rows_);
  attacks_.swap(other.attacks_);
}

}  // namespace nqueens
