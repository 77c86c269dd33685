// What pictures and replays need to know of a board: which queens attack, and whether a move would help.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens::draw {

// Two queens that are next to each other on a row or diagonal: column, row, column, row.
using AttackLine = std::array<std::uint64_t, 4>;

// If there are more than `most`, an even sample of them. Boards have fewer than 2^32 columns.
std::vector<AttackLine> attack_lines(std::span<const Row> board, std::size_t most = SIZE_MAX);

// A board that follows a trace, and keeps count of the queens on each line.
class Position {
 public:
  explicit Position(Size n = 0) : board_(n, kNoQueen), queens_on_(5 * n) {}

  // Returns the number of columns that changed.
  Size become(std::span<const Row> board);

  const Board& board() const { return board_; }
  std::uint64_t attacks() const { return attacks_; }
  Size queens() const { return queens_; }
  bool is_solution() const { return attacks_ == 0 && queens_ == board_.size(); }

  // Whether moving one queen, or with `by_swap` swapping the rows of two, can lower the attacks.
  bool can_improve(bool by_swap);

 private:
  void put(Size column, Row row);
  bool is_attacked(Size column) const;
  std::uint64_t attacks_after_move(Size column, Row row);
  std::uint64_t attacks_after_swap(Size column, Size other);

  Board board_;
  std::vector<std::uint32_t> queens_on_;
  std::uint64_t attacks_ = 0;
  Size queens_ = 0;
};

}  // namespace nqueens::draw
