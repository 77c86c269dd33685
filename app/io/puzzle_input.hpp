// Where puzzles come from: the operand of `complete`, or --puzzle beside a file of boards.
#pragma once

#include <optional>

#include "cli/command.hpp"
#include "nqueens/complete.hpp"

namespace nqueens::app {

inline constexpr Option kFirstOption{"--first", "M", "Of a list of blocked diagonals, use only the first M"};

// The first operand, read as --first and the options of all readers say.
Puzzle puzzle_operand(const Arguments& arguments);

// --puzzle, if it was given. Beside it, --base and --transpose are about the boards alone.
std::optional<Puzzle> puzzle_option(const Arguments& arguments);

}  // namespace nqueens::app
