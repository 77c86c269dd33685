#include "complete/open_board.hpp"

#include <fmt/format.h>

#include <bit>

#include "board/puzzle.hpp"

namespace nqueens::completion {
namespace {

Point point_of(Square square) { return {static_cast<Line>(square.column), static_cast<Line>(square.row)}; }

// The kind of line that two different squares share, if any.
const char* shared_line(Square one, Square other) {
  if (one.row == other.row) return "row";
  if (one.column == other.column) return "column";
  const bool is_diagonal =
      one.row + one.column == other.row + other.column || one.row + other.column == other.row + one.column;
  return is_diagonal ? "diagonal" : nullptr;
}

// The last of the queens has found one of its lines closed: by an earlier queen, or else by the puzzle.
std::string explain_clash(std::span<const Square> queens) {
  const Square last = queens.back();
  for (const Square& earlier : queens.first(queens.size() - 1)) {
    if (const char* line = shared_line(earlier, last)) {
      return fmt::format("the given queens at ({}) and ({}) attack each other along a {}", format_square(earlier),
                         format_square(last), line);
    }
  }
  return fmt::format("the given queen at ({}) is on a blocked diagonal", format_square(last));
}

}  // namespace

BlockedSquares::BlockedSquares(std::span<const Square> squares, Memory& memory) : slots_(memory) {
  if (squares.empty()) return;
  slots_.resize(std::bit_ceil(2 * squares.size()));
  shift_ = 64 - std::countr_zero(slots_.size());
  for (const Square& square : squares) slots_[find(key(point_of(square)))] = key(point_of(square));
}

OpenBoard::OpenBoard(const Puzzle& puzzle, Random& random, Memory& memory)
    : board_(puzzle.n, kNoQueen, memory),
      main_difference_(static_cast<Line>(3 * puzzle.n - 1)),
      closed_(4 * puzzle.n / 64 + 1, 0, memory),
      blocked_(puzzle.blocked, memory),
      lines_{CountedVector<Line>(memory), CountedVector<Line>(memory)} {
  const auto close = [this](Size diagonal) { closed_[diagonal / 64] |= std::uint64_t{1} << diagonal % 64; };
  for (const Size sum : puzzle.blocked_sums) close(sum);
  for (const Size difference : puzzle.blocked_differences) close(2 * n() + difference);

  CountedVector<bool> is_row_taken(n(), false, memory);
  clash_ = place_given(puzzle.queens, is_row_taken);
  if (clash_) return;
  for (auto& lines : lines_) lines.reserve(n() - std::min<Size>(n(), puzzle.queens.size()));
  for (Line line = 0; line < n(); ++line) {
    if (board_[line] == kNoQueen) lines_[kColumns].push_back(line);
    if (!is_row_taken[line]) lines_[kRows].push_back(line);
  }
  for (auto& lines : lines_) random.shuffle(lines);
}

std::optional<std::string> OpenBoard::place_given(std::span<const Square> queens, CountedVector<bool>& is_row_taken) {
  for (std::size_t index = 0; index < queens.size(); ++index) {
    const Square queen = queens[index];
    if (board_[queen.column] == queen.row) continue;  // listed twice
    if (is_blocked(point_of(queen))) {
      return fmt::format("the given queen at ({}) is on a blocked square", format_square(queen));
    }
    if (board_[queen.column] != kNoQueen || is_row_taken[queen.row] || !is_free(point_of(queen))) {
      return explain_clash(queens.first(index + 1));
    }
    board_[queen.column] = queen.row;
    is_row_taken[queen.row] = true;
    for (const Line diagonal : diagonals(point_of(queen))) flip(diagonal);
  }
  return std::nullopt;
}

Point OpenBoard::place(Positions positions) {
  Point point;
  for (const int side : {kColumns, kRows}) {
    point[side] = std::exchange(lines_[side][positions[side]], Line{lines_[side].back()});
    lines_[side].pop_back();
  }
  board_[point[kColumns]] = point[kRows];
  for (const Line diagonal : diagonals(point)) flip(diagonal);
  return point;
}

void OpenBoard::lift(Positions positions, Point point) {
  for (const int side : {kColumns, kRows}) {
    lines_[side].push_back(point[side]);
    std::swap(lines_[side][positions[side]], lines_[side].back());
  }
  board_[point[kColumns]] = kNoQueen;
  for (const Line diagonal : diagonals(point)) flip(diagonal);
}

}  // namespace nqueens::completion
