// A board as it was written, before anything that depends on the whole input is decided: whether
// it is a board at all or only numbers in a log, and whether it counts from 0 or 1.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nqueens/board.hpp"
#include "read/position.hpp"

namespace nqueens::text {

enum class Shape : std::uint8_t {
  line,     // exactly "[ 2 0 3 1 ]"
  list,     // a row for each column, spelled any other way
  pairs,    // (row, column), both counted from the same base
  keyed,    // rows under named or numbered columns, which may have a base of their own
  squares,  // chess squares and FEN, already counted from 0
  grid,     // a picture, already counted from 0
};

// How surely a sighting is a board. Only those of the highest standing in an input are boards.
enum class Standing : std::uint8_t {
  hint,    // never a board; its fault explains why nothing was found
  lone,    // under four bare numbers: a board only if the input holds no other text
  scrap,   // under four numbers in brackets
  column,  // bare numbers, one a line
  bare,    // bare numbers along a line
  named,   // numbers under a header or keys
  firm,    // in brackets, or a picture: a board whatever else the input holds
};

// Three numbers in brackets are more often a time, a move or a colour than a board.
inline constexpr Size kMinSureBoard = 4;

struct Sighting {
  Shape shape = Shape::list;
  Standing standing = Standing::firm;
  std::uint64_t line = 0;
  std::vector<Row> rows;      // kNoQueen for a column with none
  std::vector<Size> columns;  // of each row; empty when the rows are in column order
  Size size = 0;              // if the text gives one
  std::vector<Square> blocked;
  bool format_counts_from_one = false;  // MiniZinc and ASP
  bool indexed_by_row = false;          // a header says that `rows` holds each row's column
  bool strict = false;                  // a line of its own: "[", digits and spaces, "]"
  bool cut_off = false;
  std::string fault;  // why it cannot be read, if so
  std::string note;   // a choice made in reading it that the user should know of

  [[nodiscard]] Size stated_size() const { return size != 0 ? size : rows.size(); }
  void fail(std::string cause) {
    if (fault.empty()) fault = std::move(cause);
  }
};

using Sightings = std::vector<Sighting>;

}  // namespace nqueens::text
