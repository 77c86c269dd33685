// Runs whichever search the options name. The public solve, stream and list, and the commands, all come through here.
#pragma once

#include "blind/tree.hpp"
#include "local/driver.hpp"

namespace nqueens {

// One solution. `start` may be empty. The board goes to the trace, and not into the result.
Result find_solution(Size n, std::span<const Row> start, Budget& budget, const Trace& trace);

// All solutions, by a blind search.
Count find_all(Size n, const Options& options, const Listing& listing);

}  // namespace nqueens
