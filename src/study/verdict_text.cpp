// See verdict_text.hpp.
#include "study/verdict_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "words/format.hpp"
#include "write/board_text.hpp"

namespace nqueens {
namespace {

constexpr Size kMaxDrawn = 32;

std::string format_line(const Attack& attack) {
  const auto [row, column] = attack.later;
  switch (attack.line) {
    case SharedLine::row:
      return fmt::format("row {}", row);
    case SharedLine::rising_diagonal:
      return fmt::format("the diagonal row + column = {}", row + column);
    case SharedLine::falling_diagonal:
      return fmt::format("the diagonal row - column = {}", static_cast<std::int64_t>(row - column));
    default:
      return fmt::format("column {}", column);
  }
}

}  // namespace

std::string format_faults(const Verdict& verdict) {
  std::string faults = verdict.attacks > 0 ? format_count(verdict.attacks, "attack") : "";
  if (verdict.empty_columns == 0) return faults;
  if (!faults.empty()) faults += " and ";
  return faults + fmt::format("{} ({}column {})", format_count(verdict.empty_columns, "empty column"),
                              verdict.empty_columns > 1 ? "the first is " : "", verdict.first_empty_column);
}

std::string format_attack(const Attack& attack) {
  const Square later = attack.later;
  if (!attack.earlier) {
    return fmt::format("the queen in column {}, row {} shares {} with an earlier one", later.column, later.row,
                       format_line(attack));
  }
  const Square earlier = *attack.earlier;
  if (attack.line == SharedLine::column) {
    return fmt::format("the queens in rows {} and {} share {}", earlier.row, later.row, format_line(attack));
  }
  const std::string rows =
      attack.line == SharedLine::row ? "" : fmt::format(" (rows {} and {})", earlier.row, later.row);
  return fmt::format("the queens in columns {} and {}{} share {}", earlier.column, later.column, rows,
                     format_line(attack));
}

std::string draw_attacked(const text::Position& position) {
  const Size n = position.board.size();
  if (n > kMaxDrawn) return "";
  std::vector<Square> queens = position.extra;
  for (Size column = 0; column < n; ++column) {
    if (position.board[column] != kNoQueen) queens.push_back({position.board[column], column});
  }
  std::string picture;
  write_picture(position.board, [&](std::string_view line) { picture += line; });
  const Size line_bytes = picture.find('\n') + 1;
  for (const Square queen : queens) {
    const bool attacked = std::ranges::any_of(queens, [queen](Square other) {
      return other != queen && (other.row == queen.row || other.column == queen.column ||
                                other.row + other.column == queen.row + queen.column ||
                                other.row + queen.column == queen.row + other.column);
    });
    picture[(1 + queen.row) * line_bytes + 1 + 2 * queen.column] = attacked ? 'X' : 'Q';
  }
  return picture;
}

}  // namespace nqueens
