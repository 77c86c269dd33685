#include "count/colours/row_group.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nqueens::counting::colours {
namespace {

template <class Visit>
void for_each_placement(std::span<const Row> rows, const Placement& prefix, const Visit& visit) {
  if (rows.empty()) return visit(prefix);
  for (Lines free = prefix.free_squares(rows[0]); free != 0; free &= free - 1) {
    for_each_placement(rows.subspan(1), prefix.with_queen(rows[0], std::countr_zero(free)), visit);
  }
}

}  // namespace

RowGroup::RowGroup(const Quarter& quarter, int first_row, int last_row, Arena& arena)
    : row_count_(last_row - first_row), starts_(arena.take<std::uint16_t>((1U << quarter.column_count) + 1)) {
  const std::span<const Row> rows = std::span(quarter.rows).subspan(first_row, row_count_);
  std::ranges::fill(starts_, 0);
  for_each_placement(rows, {}, [&](const Placement& placement) { ++starts_[placement.columns]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  const std::size_t room = starts_.back() + Entries::kMargin;
  entries_ = {arena.take<std::uint32_t>(room).data(), arena.take<std::uint32_t>(room).data()};
  for_each_placement(rows, {}, [&](const Placement& placement) {
    const std::size_t place = --starts_[placement.columns];
    entries_.rising[place] = ~placement.rising;
    entries_.falling[place] = ~placement.falling;
  });
}

std::size_t RowGroup::max_bytes(int n) {
  const int columns = line_count(n, 0);
  std::size_t placements = 1;
  for (int row = 0; row < std::min(kMaxRows, columns); ++row) placements *= columns - row;
  return (sizeof(std::uint16_t) << columns) + 2 * sizeof(std::uint32_t) * (placements + Entries::kMargin) +
         4 * Arena::kAlignment;
}

}  // namespace nqueens::counting::colours
