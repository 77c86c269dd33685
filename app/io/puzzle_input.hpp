// Where puzzles come from: the operand of `complete`, or --puzzle beside a file of boards.
#pragma once

#include <optional>

#include "cli/command.hpp"
#include "nqueens/complete.hpp"

namespace nqueens::app {

inline constexpr Option kFirstOption{"--first", "M", "Of a list of blocked diagonals, use only the first M"};

// The first operand, read as --base, --transpose, --size and --first say.
Puzzle puzzle_operand(const Arguments& arguments);

// --puzzle, if it was given, read as --size and --first say. --base and --transpose are about the boards.
std::optional<Puzzle> puzzle_option(const Arguments& arguments);

}  // namespace nqueens::app
