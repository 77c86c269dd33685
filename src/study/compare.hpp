// Runs searches many times over sizes and seeds, and records each run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nqueens/options.hpp"

namespace nqueens {

struct Study {
  std::vector<std::string> algorithms;
  std::vector<Size> sizes;
  std::optional<std::uint64_t> runs;  // of each algorithm at each size; by default 100, or 1 if chance plays no part
  std::uint64_t seed = 0;             // from which the runs' seeds are drawn, the same for every algorithm
};

// A row of the CSV. What does not apply to a kind of search is absent.
struct Run {
  std::string_view algorithm;  // as typed; it points into the Study
  Size n = 0;
  std::optional<std::uint64_t> seed;
  Outcome outcome = Outcome::limit;
  std::optional<std::uint64_t> attacks, steps, restarts, evaluations;
  std::optional<std::uint64_t> nodes, peak_nodes, solutions;
  double seconds = 0;
  std::uint64_t peak_bytes = 0;

  std::string lack_of_memory;  // the reason, if that is why it gave up

  bool is_blind() const { return nodes.has_value(); }
};

struct Comparison {
  std::vector<Run> runs;  // by algorithm, then by size
  bool was_interrupted = false;
};

// The limits hold for each run, and each run has one thread. Throws InputError before it runs anything.
Comparison compare(const Study& study, const Options& options);

}  // namespace nqueens
