// Reading boards as people and programs write them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

struct ReadOptions {
  std::optional<unsigned> base;                ///< 0 or 1, the number of the first row. Inferred if absent.
  bool transpose = false;                      ///< Swap rows and columns.
  std::optional<Size> size;                    ///< For input such as "b4 d5" that does not give one.
  std::string name = "input";                  ///< What error messages call the input.
  std::function<void(std::string_view)> note;  ///< Told of choices such as counting from 1.
};

/// The boards in a file's bytes, at least one: board lines, lists, pairs, CSV, JSON, grids, chess squares or FEN,
/// alone or among other text. Time and memory are linear in the input.
/// Throws InputError, naming the line and the cause, if there is none or one cannot be read.
std::vector<Board> read_boards(std::string_view bytes, const ReadOptions& options = {});

}  // namespace nqueens
