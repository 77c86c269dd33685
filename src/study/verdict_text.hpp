// What is wrong with a board, in words and as a picture.
#pragma once

#include <string>

#include "board/checker.hpp"
#include "read/position.hpp"

namespace nqueens {

// "6 attacks", "2 empty columns (the first is column 0)", or both.
std::string format_faults(const Verdict& verdict);

// "the queens in columns 0 and 3 share row 2"
std::string format_attack(const Attack& attack);

// The framed picture with X for each attacked queen, or nothing if it would not fit a terminal.
std::string draw_attacked(const text::Position& position);

}  // namespace nqueens
