// The eight symmetries of a board: four turns, each with and without a mirror.
#pragma once

#include <span>

#include "nqueens/board.hpp"

namespace nqueens {

// Whether no image of this permutation comes before it in dictionary order.
bool is_least_of_its_symmetries(std::span<const Row> board);

}  // namespace nqueens
