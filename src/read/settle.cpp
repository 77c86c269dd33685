// See settle.hpp.
#include "read/settle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "read/tokenizer.hpp"
#include "words/format.hpp"

namespace nqueens::text {
namespace {

bool is_by_squares(const Sighting& sighting) { return sighting.shape != Shape::line && sighting.shape != Shape::list; }

Size size_of(const Sighting& sighting, const ReadSettings& settings) {
  return is_by_squares(sighting) && sighting.size == 0 ? settings.size.value_or(sighting.rows.size())
                                                       : sighting.stated_size();
}

std::optional<unsigned> base_of(const std::vector<Row>& values, Size n) {
  if (std::ranges::find(values, 0) != values.end()) return 0;
  if (std::ranges::find(values, n) != values.end()) return 1;
  return std::nullopt;
}

unsigned base_of_columns(const Sighting& sighting, unsigned base, Size n) {
  return sighting.shape == Shape::keyed ? base_of(sighting.columns, n).value_or(base) : base;
}

void place(Position& position, Square square) {
  Row& first = position.board[square.column];
  if (first == kNoQueen) {
    first = square.row;
  } else if (first != square.row) {
    position.extra.push_back(square);
  }
}

}  // namespace

bool has_base(const Sighting& sighting) { return sighting.shape != Shape::grid && sighting.shape != Shape::squares; }

std::optional<unsigned> shown_base(const Sighting& sighting, const ReadSettings& settings) {
  if (!has_base(sighting)) return std::nullopt;
  if (sighting.shape == Shape::line) return 0;
  const Size n = size_of(sighting, settings);
  const std::optional<unsigned> of_rows = base_of(sighting.rows, n);
  const std::optional<unsigned> of_columns = base_of(sighting.columns, n);
  if (sighting.shape == Shape::pairs && of_columns == 0U) return 0;
  if (of_rows) return of_rows;
  if (of_columns) return of_columns;
  return sighting.format_counts_from_one ? std::optional(1U) : std::nullopt;
}

bool has_mixed_bases(const Sighting& sighting, unsigned base, const ReadSettings& settings) {
  return base_of_columns(sighting, base, size_of(sighting, settings)) != base;
}

std::string describe_misfit(std::string_view axis, Size value, Size n, unsigned base) {
  const char* cure = "";
  if (base == 0 && value == n) cure = "; if they count from 1, give --base 1";
  if (base == 1 && value == 0) cure = "; if they count from 0, give --base 0";
  return fmt::format("{0} {1}{2} does not fit a board of {3} ({0}s are {4} to {5}){6}", axis, value,
                     value == kHugeNumber ? " or more" : "", n, base, n - 1 + base, cure);
}

std::string describe_wrong_size(Size n, Size wanted) {
  return fmt::format("this board has {}, but its size should be {}", format_count(n, "column"), wanted);
}

std::optional<std::string> settle(const Sighting& sighting, unsigned base, const ReadSettings& settings,
                                  Position& position) {
  if (!sighting.fault.empty()) return sighting.fault;
  const Size n = size_of(sighting, settings);
  if (settings.size.value_or(n) != n) return describe_wrong_size(n, *settings.size);
  if (n > std::max<Size>(kMaxBoardOfSquares, sighting.rows.size())) {
    return fmt::format("a board given by its squares can have at most {} columns", format_whole(kMaxBoardOfSquares));
  }
  if (!has_base(sighting)) base = 0;
  const unsigned column_base = base_of_columns(sighting, base, n);
  const bool size_was_counted = is_by_squares(sighting) && sighting.size == 0 && !settings.size;
  const char* const if_larger = size_was_counted ? "; if the board is larger, give its --size" : "";
  const bool transpose = settings.transpose != sighting.indexed_by_row;

  position.line = sighting.line;
  position.board.assign(n, kNoQueen);
  position.extra.clear();
  for (Size i = 0; i < sighting.rows.size(); ++i) {
    const Row row = sighting.rows[i];
    const Size column = is_by_squares(sighting) ? sighting.columns[i] - column_base : i;
    if (column >= n) return describe_misfit("column", column + column_base, n, column_base) + if_larger;
    if (row == kNoQueen) continue;
    if (row - base >= n) return describe_misfit(sighting.indexed_by_row ? "column" : "row", row, n, base) + if_larger;
    place(position, transpose ? Square{column, row - base} : Square{row - base, column});
  }
  std::ranges::sort(position.extra, {}, [](Square square) { return std::pair(square.column, square.row); });
  position.extra.erase(std::unique(position.extra.begin(), position.extra.end()), position.extra.end());
  position.blocked = sighting.blocked;
  for (Square& square : position.blocked) {
    if (transpose) std::swap(square.row, square.column);
  }
  return std::nullopt;
}

}  // namespace nqueens::text
