// Judges boards. It shares no code with any search, so that one mistake cannot be made on both sides.
#include <fmt/core.h>

#include <algorithm>

#include "nqueens/board.hpp"

namespace nqueens {

std::uint64_t attacks(std::span<const Row> board) {
  const Size n = board.size();
  std::vector<std::uint64_t> rows(n), sums(2 * n), differences(2 * n);
  std::uint64_t pairs = 0;
  for (Size column = 0; column < n; ++column) {
    const Row row = board[column];
    if (row == kNoQueen) continue;
    if (row >= n) throw InputError(fmt::format("row {} does not fit a board of {} (rows are 0 to {})", row, n, n - 1));
    pairs += rows[row]++ + sums[row + column]++ + differences[row + n - column]++;
  }
  return pairs;
}

bool is_solution(std::span<const Row> board) {
  return !board.empty() && std::ranges::all_of(board, [&](Row row) { return row < board.size(); }) &&
         attacks(board) == 0;
}

}  // namespace nqueens
