// Counting the solutions.
#pragma once

#include "nqueens/options.hpp"

namespace nqueens {

/// The number of solutions, for n from 1 to 28. Options::algorithm may name a blind search ("dfs", "dfs-stack",
/// "bfs") in place of the fast counter. Throws InputError.
///
/// One core takes under a second at n = 18, and about seven times as long for each step in n. A thread uses under
/// 1 MB at n = 18 and seven times as much for every two steps; under a lower memory limit the count is only slower.
Count count(Size n, const Options& options = {});

/// The number of solutions when those that a rotation or reflection makes alike count as one. It costs as `count` does.
Count count_unique(Size n, const Options& options = {});

}  // namespace nqueens
