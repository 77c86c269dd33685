// Runs local searches: tries, restarts and hybrids, and the reason when they give up.
#pragma once

#include <span>

#include "local/head_sink.hpp"
#include "local/searches.hpp"

namespace nqueens {

// One search of a hybrid, or the only one.
struct Stage {
  const LocalSearch* search;
  Settings settings;
};

// Where a search's boards go. A board is the head, if there is one, followed by a tail.
struct Trace {
  HeadSink& head;
  Observer tails;
  // The last board's tail, if the search came to a board.
  std::function<void(std::span<const Row> tail, bool is_solution)> end;
};

// `start` may be empty. It leaves the time and the peak of memory to the caller.
Result search_locally(Size n, std::span<const Stage> stages, std::span<const Row> start, std::uint64_t seed,
                      Budget& budget, const Trace& trace);

}  // namespace nqueens
