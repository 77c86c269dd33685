#include "board/symmetry.hpp"

namespace nqueens {
namespace {

bool image_is_less(std::span<const Row> board, std::span<const Row> source, bool flip_columns, bool flip_rows) {
  const Size last = board.size() - 1;
  for (Size column = 0; column <= last; ++column) {
    const Row row = source[flip_columns ? last - column : column];
    const Row image = flip_rows ? last - row : row;
    if (image != board[column]) return image < board[column];
  }
  return false;
}

}  // namespace

bool is_least_of_its_symmetries(std::span<const Row> board) {
  Board transposed(board.size());
  for (Size column = 0; column < board.size(); ++column) transposed[board[column]] = column;
  for (int image = 1; image < 8; ++image) {
    if (image_is_less(board, image < 4 ? board : transposed, (image & 1) != 0, (image & 2) != 0)) return false;
  }
  return true;
}

}  // namespace nqueens
