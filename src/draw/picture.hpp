// A board as an SVG file.
#pragma once

#include <span>
#include <string>

#include "draw/density.hpp"
#include "nqueens/complete.hpp"

namespace nqueens::draw {

// Takes a board of any size in pieces, in one pass and in bounded memory.
class Picture {
 public:
  // Up to this size the board is kept, so that its attacks can be drawn and counted.
  static constexpr Size kMaxHeld = 1'000'000;

  // The next columns.
  void add(std::span<const Row> rows);
  Size n() const { return density_.n(); }

  // The rows must fit the board. The puzzle is empty, or of the board's size.
  std::string svg(const Puzzle& puzzle = {}) const;

 private:
  Density density_;
  Board board_;  // empty above kMaxHeld
};

}  // namespace nqueens::draw
