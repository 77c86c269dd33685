#include "local/population.hpp"

#include <algorithm>
#include <numeric>

#include "local/starts.hpp"

namespace nqueens {

Population::Population(Size members, Walk& walk)
    : n_(walk.queens.size()),
      scratch_(n_, walk.budget.memory()),
      rows_(members * n_ * sizeof(Row), walk.budget.memory()),
      attacks_(members, walk.budget.memory()) {}

std::pair<Population, Population> Population::make_two(Size members, Walk& walk) {
  const Size n = walk.queens.size();
  walk.budget.memory().require(2 * (ScoredBoard::bytes_for(n) + members * (n + 1) * sizeof(Row)));
  return {Population(members, walk), Population(members, walk)};
}

Size Population::best() const { return std::ranges::min_element(attacks_) - attacks_.begin(); }

bool Population::load(Size member, Walk& walk) {
  if (!fill(scratch_, walk, [rows = board(member)](Size column) { return rows[column]; })) return false;
  attacks_[member] = scratch_.attacks();
  return true;
}

bool Population::populate(Walk& walk, Boards boards) {
  for (Size member = 0; member < size(); ++member) {
    const std::span<Row> rows = board(member);
    if (member == 0 && !walk.needs_start()) {
      std::ranges::copy(walk.queens.rows(), rows.begin());
    } else if (boards == Boards::any) {
      for (Row& row : rows) row = walk.random.below(n_);
    } else {
      std::iota(rows.begin(), rows.end(), 0);
      walk.random.shuffle(rows);
    }
    if (!load(member, walk)) return false;
  }
  if (walk.needs_start()) {
    if (!load(best(), walk)) return false;
    std::swap(walk.queens, scratch_);
    walk.begin();
  }
  return true;
}

void Population::swap(Population& other) noexcept {
  std::swap(rows_, other.rows_);
  attacks_.swap(other.attacks_);
}

}  // namespace nqueens
