// First boards that more than one search uses. Each begins the walk, unless a limit is reached.
#pragma once

#include "local/walk.hpp"
#include "run/settings.hpp"

namespace nqueens {

// Sets up the board whose rows row_for(column) gives, from left to right. Returns false if a limit is reached.
bool fill(ScoredBoard& queens, Walk& walk, const auto& row_for) {
  queens.clear();
  for (Size column = 0; column < queens.size(); ++column) {
    if (!walk.spend(1)) return false;
    queens.put(column, row_for(column));
  }
  return true;
}

void start_with(Walk& walk, const auto& row_for) {
  if (fill(walk.queens, walk, row_for)) walk.begin();
}

// Each column gets any row.
void start_at_random(Walk& walk, const Settings& settings);

// 0 to n - 1, or fewer if a limit is reached.
CountedVector<Row> all_rows(Walk& walk);

// Removes one of the rows and returns it, in constant time.
Row remove_row(CountedVector<Row>& rows, Size index);

// Moves queens that share a row to free rows, a step each, until the board is a permutation.
void spread_over_rows(Walk& walk);

}  // namespace nqueens
