// Writing boards in other forms than the board line.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "nqueens/board.hpp"
#include "nqueens/text.hpp"

namespace nqueens {

/// All count from 0, and all but `scores` read back as the same boards.
enum class Form {
  line,   ///< [ 1 . ]
  grid,   ///< The framed picture, row 0 on top, with a blank line between boards.
  json,   ///< {"boards":[[1,null]]}
  csv,    ///< The header board,column,row and then a line for each column.
  scores  ///< The header board,attacks and then a line for each board.
};

/// A picture of this size is 200 MB, about the most that can be read back.
inline constexpr Size kMaxGrid = 10'000;

/// Writes boards one after another, in pieces of bounded size or of one line of a picture.
class BoardWriter {
 public:
  BoardWriter(Form form, TextSink sink) : form_(form), sink_(std::move(sink)) {}

  /// Throws InputError for a board with no columns, a row off the board, or a grid larger than kMaxGrid.
  void write(std::span<const Row> board);

  /// Call it once, after the last board.
  void finish();

 private:
  Form form_;
  TextSink sink_;
  std::uint64_t boards_ = 0;
};

}  // namespace nqueens
