// A board with a counter on every row and diagonal, so that a move is scored and made in constant time.
#pragma once

#include <array>
#include <span>

#include "local/moves.hpp"
#include "run/memory.hpp"
#include "run/random.hpp"

namespace nqueens {

class ScoredBoard {
 public:
  // An empty board. Throws OutOfMemory, or InputError if the counters could overflow.
  ScoredBoard(Size n, Memory& memory);

  static std::uint64_t bytes_for(Size n);

  Size size() const { return n_; }
  std::span<const Row> rows() const { return {rows_, static_cast<std::size_t>(n_)}; }
  std::int64_t attacks() const { return attacks_; }

  // The queens on a square's row and diagonals. A queen on the square itself counts three times.
  std::int32_t on_lines(Size column, Row row) const {
    const auto [across, sum, difference] = lines(column, row);
    return counts_[across] + counts_[sum] + counts_[difference];
  }
  std::int32_t in_row(Row row) const { return counts_[row]; }
  std::int32_t attackers(Size column) const { return on_lines(column, rows_[column]) - 3; }
  bool is_attacked(Size column) const { return attackers(column) > 0; }

  // `row` is not the one that the queen is in.
  Move score_move(Size column, Row row) const { return {column, row, on_lines(column, row) - attackers(column)}; }
  // The queens are in different rows.
  Swap score_swap(Size one, Size other) const;

  // Of the attacked queens, of which there must be one. O(1) on average.
  Size random_attacked(Random& random);
  // In no set order. The caller may reorder them, and they are valid until the board changes.
  std::span<std::uint32_t> attacked();

  void apply(const Move& move);
  void apply(const Swap& swap);

  // A start is built by clearing the board and then putting a queen in each column.
  void clear();
  void put(Size column, Row row);
  // Takes the column's queen off the counters. `put` or `leave_empty` must follow.
  void lift(Size column);
  // No search leaves a column empty. Of the functions that look at a queen, only `attacked` allows for one.
  void leave_empty(Size column) { rows_[column] = kNoQueen; }

 private:
  std::array<Size, 3> lines(Size column, Row row) const { return {row, n_ + row + column, 4 * n_ + row - column}; }
  void suspect(std::uint32_t column);

  Size n_;
  Pages pages_;
  Row* rows_;
  std::int32_t* counts_;
  std::uint32_t* holders_;  // the exclusive or of a line's queens' columns, which names a queen that is alone
  // Every attacked queen is a suspect. Those no longer attacked are dropped when they are next looked at.
  std::uint32_t* suspects_;
  bool* is_suspect_;
  Size suspect_count_ = 0;
  std::int64_t attacks_ = 0;
  bool is_clear_ = true;
};

}  // namespace nqueens
