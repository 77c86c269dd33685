// The counters behind our local searches, for writing a search of your own.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

/// A board with a counter on every row and diagonal, so that a move is scored and made in constant time.
/// A column may be empty, and kNoQueen is a row that a queen may move to or from. A function that is given a column or
/// row off the board throws InputError and changes nothing.
class Queens {
 public:
  /// O(n) time and about 53 bytes a queen, for n from 1 to 2e9. Throws InputError or OutOfMemory, as does a copy.
  explicit Queens(std::span<const Row> board);
  Queens(const Queens& other);
  Queens& operator=(const Queens& other);
  ~Queens();

  Size size() const;
  /// It follows the moves, and is valid until this object is assigned to or destroyed.
  std::span<const Row> board() const;
  /// The pairs of queens that share a row or a diagonal. O(1).
  std::uint64_t attacks() const;

  /// What `move` would add to the attacks: below 0 for a move that improves the board. O(1).
  std::int64_t change(Size column, Row row) const;
  /// Puts the column's queen in that row. O(1).
  void move(Size column, Row row);

  /// The columns whose queens are attacked, in increasing order. O(k log k) for k of them, averaged over the moves.
  /// It is not const because it tidies the list that the moves keep.
  std::vector<Size> attacked();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// For each square, at `row * n + column`, the attacks that moving its column's queen there would leave. A queen's own
/// square has the board's attacks. O(n^2) time and memory. Throws InputError or OutOfMemory.
std::vector<std::uint64_t> costs(std::span<const Row> board);

}  // namespace nqueens
