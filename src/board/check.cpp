// Judges boards that are held whole. See checker.hpp.
#include <fmt/format.h>

#include <algorithm>

#include "board/checker.hpp"
#include "board/puzzle.hpp"

namespace nqueens {
namespace {

// Above this a counter for each line leaves the cache, and bit sets are both faster and smaller.
constexpr Size kMaxCounted = 1 << 16;

bool share(Square one, Square other, SharedLine line) {
  switch (line) {
    case SharedLine::row:
      return one.row == other.row;
    case SharedLine::rising_diagonal:
      return one.row + one.column == other.row + other.column;
    case SharedLine::falling_diagonal:
      return one.row + other.column == other.row + one.column;
    default:
      return one.column == other.column;
  }
}

Verdict count_on_lines(std::span<const Row> board, std::span<const Square> extra) {
  const Size n = board.size();
  Verdict verdict{.n = n};
  std::vector<std::uint32_t> queens_on(6 * n);
  const auto place = [&](Square queen) {
    const std::array<Size, 4> lines = {queen.row, n + queen.row + queen.column, 4 * n + queen.row - queen.column,
                                       5 * n + queen.column};
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const std::uint32_t others = queens_on[lines[line]]++;
      verdict.attacks += others;
      if (others > 0 && verdict.first_attacks.size() < kAttacksNamed) {
        verdict.first_attacks.push_back({std::nullopt, queen, static_cast<SharedLine>(line)});
      }
    }
  };
  for (Size column = 0; column < n; ++column) {
    if (board[column] != kNoQueen) {
      place({board[column], column});
    } else if (verdict.empty_columns++ == 0) {
      verdict.first_empty_column = column;
    }
  }
  std::ranges::for_each(extra, place);
  return verdict;
}

Verdict count_attacks(std::span<const Row> board, std::span<const Square> extra) {
  if (board.size() <= kMaxCounted || !extra.empty()) return count_on_lines(board, extra);
  StreamChecker checker;
  checker.add(board);
  return checker.finish();
}

// Each queen that was found to be attacked becomes a pair for each queen before it on that line.
std::vector<Attack> name_pairs(const std::vector<Attack>& attacked, std::span<const Row> board,
                               std::span<const Square> extra) {
  std::vector<Attack> pairs;
  for (const Attack& attack : attacked) {
    for (Size i = 0; i < board.size() + extra.size() && pairs.size() < kAttacksNamed; ++i) {
      const Square queen = i < board.size() ? Square{board[i], i} : extra[i - board.size()];
      if (queen == attack.later) break;
      if (queen.row != kNoQueen && share(queen, attack.later, attack.line))
        pairs.push_back({queen, attack.later, attack.line});
    }
  }
  return pairs;
}

void extend(Board& board, Size n, std::vector<Board>& solutions) {
  if (board.size() == n) return solutions.push_back(board);
  std::uint64_t attacked_rows = 0;
  for (Size column = 0; column < board.size(); ++column) {
    const std::uint64_t queen = std::uint64_t{1} << board[column];
    const Size distance = board.size() - column;
    attacked_rows |= queen | queen << distance | queen >> distance;
  }
  for (Row row = 0; row < n; ++row) {
    if ((attacked_rows >> row & 1) != 0) continue;
    board.push_back(row);
    extend(board, n, solutions);
    board.pop_back();
  }
}

}  // namespace

Verdict check_queens(std::span<const Row> board, std::span<const Square> extra) {
  Verdict verdict = count_attacks(board, extra);
  verdict.first_attacks = name_pairs(verdict.first_attacks, board, extra);
  return verdict;
}

std::vector<Board> all_solutions(Size n) {
  std::vector<Board> solutions;
  Board board;
  extend(board, n, solutions);
  return solutions;
}

void require_rows_fit(std::span<const Row> board) {
  const Size n = board.size();
  for (const Row row : board) {
    if (row < n || row == kNoQueen) continue;
    throw InputError(fmt::format("row {} does not fit a board of {} (rows are 0 to {})", row, n, n - 1));
  }
}

std::uint64_t attacks(std::span<const Row> board) {
  require_rows_fit(board);
  return count_attacks(board, {}).attacks;
}

Verdict check(std::span<const Row> board) {
  require_rows_fit(board);
  return check_queens(board);
}

Verdict check(std::span<const Row> board, const Puzzle& puzzle) {
  validate(puzzle);
  Verdict verdict = check(board);
  verdict.misfit = find_misfit(puzzle, board);
  return verdict;
}

bool is_solution(std::span<const Row> board) {
  return std::ranges::all_of(board, [&](Row row) { return row < board.size(); }) &&
         count_attacks(board, {}).is_solution();
}

}  // namespace nqueens
