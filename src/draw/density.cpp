#include "draw/density.hpp"

#include <numeric>
#include <utility>

namespace nqueens::draw {

void Density::add(std::span<const Row> rows) {
  for (const Row row : rows) {
    const Size column = columns_++;
    const bool has_queen = row != kNoQueen;
    while ((column | (has_queen ? row : 0)) >> shift_ >= kMostCells) coarsen();
    if (has_queen) ++counts_[(column >> shift_) * kMostCells + (row >> shift_)];
  }
}

std::uint64_t Density::queens() const { return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0}); }

void Density::coarsen() {
  for (Size column = 0; column < kMostCells; ++column) {
    for (Size row = 0; row < kMostCells; ++row) {
      const std::uint64_t queens = std::exchange(counts_[column * kMostCells + row], 0);
      counts_[column / 2 * kMostCells + row / 2] += queens;
    }
  }
  ++shift_;
}

}  // namespace nqueens::draw
