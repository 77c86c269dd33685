#include "count/colours/strategy.hpp"

#include <algorithm>
#include <cmath>

#include "count/colours/subtree.hpp"

namespace nqueens::counting::colours {
namespace {

constexpr double kMaxEndings = 100000;
constexpr double kPruneShare = 0.39;
constexpr double kMinEntries = 32;
constexpr double kMaxLength5 = 6;
constexpr double kMaxLength4 = 14;
constexpr double kMaxLength3 = 40;

// About how many squares a row has free, once `depth` rows are filled.
double branching(const Quarter& quarter, int depth) {
  return (quarter.column_count - depth) * std::pow(std::max(0.0, 1 - 1.5 / quarter.column_count), depth);
}

}  // namespace

Strategy::Strategy(int n, const Colour& colour)
    : quarter_(colour.searched),
      survival_(std::pow(1 - colour.listed.row_count / (0.64 * n), 2)),
      first_pruned_depth_(static_cast<int>(std::ceil(kPruneShare * n)) - colour.listed.row_count),
      subtree_depth_(quarter_.row_count) {
  for (double endings = 1; subtree_depth_ > 0; --subtree_depth_) {
    endings *= branching(quarter_, subtree_depth_ - 1);
    if (endings > kMaxEndings) break;
  }
}

int Strategy::ending_rows(int depth, std::size_t entries, std::size_t lanes) const {
  int rows = quarter_.row_count - depth;
  if (depth < subtree_depth_ || rows < kMinEndingRows || entries < kMinEntries) return 0;
  const double max_lengths[] = {0, 0, 0, kMaxLength3, kMaxLength4, kMaxLength5};
  const int max_rows =
      kMaxEndingRows -
      (quarter_.column_count - (quarter_.row_count - kMaxEndingRows) > kMaxColumnsForLongEnding ? 1 : 0);
  double length = static_cast<double>(entries) / static_cast<double>(lanes);
  for (; rows > kMinEndingRows && (rows > max_rows || length > max_lengths[rows]); --rows) length *= survival_;
  return rows;
}

}  // namespace nqueens::counting::colours
