// What the readers deliver, and the choices that a user can make about the reading.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nqueens/complete.hpp"

namespace nqueens::text {

// A board that was read, counted from 0. A picture or pairs can hold more than a Board can.
struct Position {
  Board board;                  // each column's first queen, or kNoQueen; every row fits
  std::vector<Square> extra;    // further queens in columns that already have one
  std::vector<Square> blocked;  // a grid's "#" squares, with ReadSettings::blocked_squares
  std::uint64_t line = 0;       // where it starts in the input
};

struct ReadSettings {
  std::optional<unsigned> base;  // 0 or 1; inferred if absent
  bool transpose = false;
  std::optional<Size> size;
  bool blocked_squares = false;  // "#" in a grid is a blocked square, never a queen
};

}  // namespace nqueens::text
