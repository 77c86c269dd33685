#include "draw/position.hpp"

#include <algorithm>

namespace nqueens::draw {
namespace {

// A number below 5n for the row and for each diagonal through a square.
std::array<Size, 3> lines_through(Size n, Size column, Row row) {
  return {row, n + row + column, 4 * n + row - column};
}

template <class Visit>
void each_attack_line(std::span<const Row> board, Visit visit) {
  constexpr std::uint32_t kNone = UINT32_MAX;
  std::vector<std::uint32_t> latest(5 * board.size(), kNone);
  for (Size column = 0; column < board.size(); ++column) {
    if (board[column] == kNoQueen) continue;
    for (const Size line : lines_through(board.size(), column, board[column])) {
      if (latest[line] != kNone) visit(AttackLine{latest[line], board[latest[line]], column, board[column]});
      latest[line] = column;
    }
  }
}

}  // namespace

std::vector<AttackLine> attack_lines(std::span<const Row> board, std::size_t most) {
  std::vector<AttackLine> lines;
  std::uint64_t seen = 0, stride = 1;
  each_attack_line(board, [&](const AttackLine& line) {
    if (seen++ % stride != 0) return;
    lines.push_back(line);
    if (lines.size() <= most) return;
    for (std::size_t kept = 0; 2 * kept < lines.size(); ++kept) lines[kept] = lines[2 * kept];
    lines.resize((lines.size() + 1) / 2);
    stride *= 2;
  });
  return lines;
}

Size Position::become(std::span<const Row> board) {
  Size changed = 0;
  for (Size column = 0; column < board.size(); ++column) {
    if (board[column] == board_[column]) continue;
    put(column, board[column]);
    ++changed;
  }
  return changed;
}

void Position::put(Size column, Row row) {
  if (board_[column] != kNoQueen) {
    for (const Size line : lines_through(board_.size(), column, board_[column])) attacks_ -= --queens_on_[line];
    --queens_;
  }
  board_[column] = row;
  if (row != kNoQueen) {
    for (const Size line : lines_through(board_.size(), column, row)) attacks_ += queens_on_[line]++;
    ++queens_;
  }
}

bool Position::is_attacked(Size column) const {
  return board_[column] != kNoQueen && std::ranges::any_of(lines_through(board_.size(), column, board_[column]),
                                                           [&](Size line) { return queens_on_[line] > 1; });
}

std::uint64_t Position::attacks_after_move(Size column, Row row) {
  const Row old = board_[column];
  put(column, row);
  const std::uint64_t after = attacks_;
  put(column, old);
  return after;
}

std::uint64_t Position::attacks_after_swap(Size column, Size other) {
  const Row old = board_[column];
  put(column, board_[other]);
  const std::uint64_t after = attacks_after_move(other, old);
  put(column, old);
  return after;
}

bool Position::can_improve(bool by_swap) {
  const std::uint64_t now = attacks_;
  // A move that takes no attacked queen from its square removes no attack.
  for (Size column = 0; column < board_.size(); ++column) {
    if (!is_attacked(column)) continue;
    for (Size target = 0; target < board_.size(); ++target) {
      if ((by_swap ? attacks_after_swap(column, target) : attacks_after_move(column, target)) < now) return true;
    }
  }
  return false;
}

}  // namespace nqueens::draw
