#include "count/total.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace nqueens {

std::string Total::decimal() const { return fmt::format("{}", counting::to_sum(*this)); }

Total Count::total() const { return counting::to_total(counting::to_sum(excess) + solutions); }

void counting::set_solutions(Count& count, Sum solutions) {
  count.solutions = static_cast<std::uint64_t>(std::min<Sum>(solutions, UINT64_MAX));
  count.excess = to_total(solutions - count.solutions);
}

}  // namespace nqueens
