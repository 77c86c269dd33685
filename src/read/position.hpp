// What the readers deliver, and the choices that a user can make about the reading.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nqueens/complete.hpp"

namespace nqueens::text {

struct ReadSettings {
  std::optional<unsigned> base;  // 0 or 1; inferred if absent
  bool transpose = false;
  std::optional<Size> size;
  bool blocked_squares = false;  // "#" in a grid is a blocked square, never a queen
};

}  // namespace nqueens::text
