// Refutes a board on which some rows have too few columns left between them, or the reverse (Hall's condition).
// Backtracking would try every arrangement of those rows to see it.
#pragma once

#include "complete/open_board.hpp"
#include "run/budget.hpp"

namespace nqueens::completion {

// The shortage in words. Nothing if each open row can have a column of its own, or if the budget ran out.
std::optional<std::string> find_shortage(const OpenBoard& board, Budget& budget);

}  // namespace nqueens::completion
