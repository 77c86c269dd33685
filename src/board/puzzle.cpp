#include "board/puzzle.hpp"

#include <fmt/format.h>

namespace nqueens {
namespace {

void validate_squares(std::span<const Square> squares, Size n, std::string_view what) {
  for (const Square& square : squares) {
    if (square.row < n && square.column < n) continue;
    throw InputError(fmt::format("the {} at {} is off a board of {} (rows and columns are 0 to {})", what,
                                 format_square(square), n, n - 1));
  }
}

void validate_diagonals(std::span<const Size> diagonals, Size n) {
  for (const Size diagonal : diagonals) {
    if (diagonal <= 2 * n - 2) continue;
    throw InputError(fmt::format("diagonal {} is off a board of {} (diagonals are 0 to {})", diagonal, n, 2 * n - 2));
  }
}

std::optional<Square> find_on_blocked_diagonal(const Puzzle& puzzle, std::span<const Row> board) {
  if (puzzle.blocked_sums.empty() && puzzle.blocked_differences.empty()) return std::nullopt;
  const Size n = puzzle.n;
  std::vector<bool> sums(2 * n), differences(2 * n);
  for (const Size sum : puzzle.blocked_sums) sums[sum] = true;
  for (const Size difference : puzzle.blocked_differences) differences[difference] = true;
  for (Size column = 0; column < n; ++column) {
    const Row row = board[column];
    if (row < n && (sums[row + column] || differences[row + n - 1 - column])) return Square{row, column};
  }
  return std::nullopt;
}

}  // namespace

std::string format_square(Square square) { return fmt::format("row {}, column {}", square.row, square.column); }

void validate(const Puzzle& puzzle) {
  if (puzzle.n < 1 || puzzle.n > kMaxPuzzle) {
    throw InputError(fmt::format("a puzzle's size must be from 1 to 1,000,000,000, not {}", puzzle.n));
  }
  validate_squares(puzzle.queens, puzzle.n, "queen");
  validate_squares(puzzle.blocked, puzzle.n, "blocked square");
  validate_diagonals(puzzle.blocked_sums, puzzle.n);
  validate_diagonals(puzzle.blocked_differences, puzzle.n);
}

std::optional<std::string> find_misfit(const Puzzle& puzzle, std::span<const Row> board) {
  if (board.size() != puzzle.n) return fmt::format("its size is {} and the puzzle's is {}", board.size(), puzzle.n);
  for (const Square& queen : puzzle.queens) {
    if (board[queen.column] != queen.row) return "it lacks the given queen at " + format_square(queen);
  }
  for (const Square& square : puzzle.blocked) {
    if (board[square.column] == square.row) return "the queen at " + format_square(square) + " is on a blocked square";
  }
  if (const auto queen = find_on_blocked_diagonal(puzzle, board)) {
    return "the queen at " + format_square(*queen) + " is on a blocked diagonal";
  }
  return std::nullopt;
}

}  // namespace nqueens
