// Completion: boards with queens already placed and squares that no queen may use.
#pragma once

#include <vector>

#include "nqueens/options.hpp"
#include "nqueens/read.hpp"

namespace nqueens {

/// Queens that attack each other or stand on a blocked square make a puzzle impossible, not malformed.
struct Puzzle {
  Size n = 0;  ///< From 1 to 1e9.
  std::vector<Square> queens;
  std::vector<Square> blocked;
  std::vector<Size> blocked_sums;         ///< Whole diagonals, by row + column.
  std::vector<Size> blocked_differences;  ///< Whole diagonals, by row - column + n - 1.
};

/// The puzzle in a file's bytes: one board as `read_boards` takes it, with "#" for a blocked square in a grid, or
/// an instance as Essence parameters, JSON, MiniZinc data or ASP facts. Of a list of blocked diagonals it keeps the
/// `first` so many. Time and memory grow with n and the input. Throws InputError, naming the line and the cause.
Puzzle read_puzzle(std::string_view bytes, const ReadOptions& options = {}, std::optional<Size> first = {});

/// A solution that keeps the puzzle's queens and avoids what it blocks, or Outcome::impossible, which is a proof.
/// Memory grows with n and the puzzle; time can be exponential. Without a seed it uses 0, and on one thread it repeats
/// its board. Of the limits it heeds all but steps and evaluations. Throws InputError for a square off the board.
Result complete(const Puzzle& puzzle, const Options& options = {});

/// Counts the puzzle's solutions, and passes each to the sink if there is one, in no set order. If there are none,
/// `reason` says why. Otherwise as `complete`.
Count completions(const Puzzle& puzzle, const BoardSink& sink = {}, const Options& options = {});

}  // namespace nqueens
