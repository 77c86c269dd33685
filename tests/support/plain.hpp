// The obvious way to score a board, which shares nothing with the searches.
#pragma once

#include <algorithm>
#include <span>

#include "nqueens/board.hpp"

namespace nqueens::test {

inline bool attack_each_other(Size column, Row row, Size other_column, Row other_row) {
  const Size rise = std::max(row, other_row) - std::min(row, other_row);
  return rise == 0 || rise == std::max(column, other_column) - std::min(column, other_column);
}

inline std::uint64_t count_pairs(std::span<const Row> board) {
  const Row* rows = board.data();
  std::uint64_t pairs = 0;
  for (Size right = 0, n = board.size(); right < n; ++right) {
    for (Size left = 0; left < right; ++left) {
      if (rows[left] != kNoQueen && rows[right] != kNoQueen)
        pairs += attack_each_other(left, rows[left], right, rows[right]);
    }
  }
  return pairs;
}

inline Board copy_of(std::span<const Row> board) { return {board.begin(), board.end()}; }

}  // namespace nqueens::test
