// Guesses from the opening of a trace what kind of search wrote it, and so how to read the rest.
#pragma once

#include <span>
#include <string_view>

#include "nqueens/board.hpp"

namespace nqueens::draw {

enum class Kind {
  tree,         // queens come and go
  solutions,    // nothing but solutions
  moves,        // a step moves a queen or swaps two, so any larger change is a restart
  generations,  // a step may change many queens
  scattered,    // nearly every board is far from the one before
};

std::string_view to_string(Kind kind);

struct Style {
  Kind kind = Kind::moves;
  bool has_candidates = false;
  bool swaps = false;
};

Style guess_style(std::span<const Board> opening);

}  // namespace nqueens::draw
