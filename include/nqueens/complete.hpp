// Completion: boards with queens already placed and squares that no queen may use.
#pragma once

#include <vector>

#include "nqueens/options.hpp"

namespace nqueens {

/// Both count from 0.
struct Square {
  Size row = 0;
  Size column = 0;

  bool operator==(const Square&) const = default;
};

/// Queens that attack each other or stand on a blocked square make a puzzle impossible, not malformed.
struct Puzzle {
  Size n = 0;  ///< From 1 to 1e9.
  std::vector<Square> queens;
  std::vector<Square> blocked;
  std::vector<Size> blocked_sums;         ///< Whole diagonals, by row + column.
  std::vector<Size> blocked_differences;  ///< Whole diagonals, by row - column + n - 1.
};

}  // namespace nqueens
