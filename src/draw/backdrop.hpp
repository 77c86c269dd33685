// The empty board as SVG: its frame, numbers and squares, a puzzle's marks, and the shapes that are stamped on it.
// A picture and a replay both start from it.
#pragma once

#include <string>

#include "nqueens/complete.hpp"

namespace nqueens::draw {

// Up to these sizes a queen is a chess piece, and then a dot. Larger boards are density maps.
inline constexpr Size kMaxPieces = 40, kMaxDots = 5000;
// The side of the squares together, in the picture's units.
inline constexpr double kSide = 720;
// With more attack lines than these they are drawn fainter, and then fainter still and with no rings around dots.
inline constexpr std::size_t kCrowded = 24, kSwamped = 200;
// As many as web/board.css has.
inline constexpr int kShades = 9;

// The measures of a board of n, in the picture's units.
struct Look {
  explicit Look(Size size);
  double centre(Size index) const { return (static_cast<double>(index) + 0.5) * square; }
  // A shape at a square: "queen", "ring" around an attacked one, "tile" under a given one, "halo" around one that
  // moved, or "spot" where one stood.
  std::string stamp(std::string_view shape, std::string_view style, Size column, Row row) const;

  Size n;
  bool has_pieces;
  double square;
  double dot;     // the radius of a queen that is no piece
  double mark;    // the room for a mark: a square, unless that is too small to see
  double line;    // the width of an attack line
  double spot;    // the radius of a spot
  double margin;  // for the numbers, above and to the left
};

// A whole svg element. `under` is drawn below the puzzle's marks, and `over` above; both have their origin at the
// board's top left corner. `footer` is the height of the frame below the board.
struct Layers {
  std::string head, under, over;
  double footer = 0;
};
std::string board_svg(const Look& look, const Puzzle& puzzle, const Layers& layers = {});

bool has_blocks(const Puzzle& puzzle);

}  // namespace nqueens::draw
