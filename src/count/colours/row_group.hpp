// Every placement of a few rows, by the columns that it uses. The listed quarter's placements are joined from two such.
#pragma once

#include <cstdint>
#include <span>

#include "count/colours/plan.hpp"
#include "count/colours/workspace.hpp"

namespace nqueens::counting::colours {

// Placements as the diagonals that they leave free, which is the form of all lists.
struct Entries {
  // Vectors are read and written past the end of a list, by fewer entries than this.
  static constexpr std::size_t kMargin = 64;

  Entries operator+(std::size_t count) const { return {rising + count, falling + count}; }

  std::uint32_t *rising, *falling;
};

class RowGroup {
 public:
  static constexpr int kMaxRows = 4;
  static constexpr std::size_t kMaxOnSameColumns = 24;

  // Takes at most max_bytes(n) from the arena.
  RowGroup(const Quarter& quarter, int first_row, int last_row, Arena& arena);
  static std::size_t max_bytes(int n);

  int row_count() const { return row_count_; }
  Entries entries(Lines columns) const { return entries_ + starts_[columns]; }
  std::size_t size(Lines columns) const { return starts_[columns + 1] - starts_[columns]; }

 private:
  int row_count_;
  std::span<std::uint16_t> starts_;
  Entries entries_{};
};

}  // namespace nqueens::counting::colours
