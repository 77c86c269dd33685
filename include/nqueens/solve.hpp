// Finding one solution, or all of them in turn. Each function throws InputError for a bad size or algorithm.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "nqueens/board.hpp"
#include "nqueens/options.hpp"

namespace nqueens {

inline constexpr Size kMaxSize = 1'000'000'000'000;

/// A board that a local search has come to. It is valid during the call.
struct Visit {
  std::span<const Row> board;
  std::uint64_t attacks = 0;
  Stats stats;  ///< The steps, restarts and evaluations so far.
};

/// Watches a local search, without changing it. Either function may be empty, and then costs nothing.
struct Observer {
  std::function<void(const Visit&)> visited;     ///< Each board that it stands on, from the first complete one.
  std::function<void(const Visit&)> considered;  ///< Each candidate that it scored and did not take.
};

/// One solution. The default search, `swap`, takes O(n) time and under 9 bytes a queen, the board included.
Result solve(Size n, const Options& options = {}, const Observer& observer = {});

/// The same by a local search whose first try starts from `start`, which needs a queen in every column.
/// Memory is about 60 bytes a queen.
Result solve_from(std::span<const Row> start, const Options& options = {}, const Observer& observer = {});

/// One solution, too large to hold: `sink` gets its rows in order, a piece at a time, and Result::board stays empty.
/// `swap` then needs 5 bits a queen. The pieces make a solution only if the outcome is `solved`.
Result stream(Size n, const std::function<void(std::span<const Row>)>& sink, const Options& options = {});

/// Every solution in increasing order, for n up to 64, by `dfs` (the default), `dfs-stack` or `bfs`.
/// Time is exponential in n. Memory is O(n^2), but exponential for `bfs`.
Count list(Size n, const BoardSink& sink, const Options& options = {});

struct Algorithm {
  struct Setting {
    std::string name, default_value, summary;
  };
  std::string name, summary;
  std::vector<Setting> settings;
};

/// All that Options::algorithm can name.
std::vector<Algorithm> algorithms();

}  // namespace nqueens
