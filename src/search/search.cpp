#include "search/search.hpp"

#include <fmt/format.h>

#include "local/formula.hpp"
#include "search/plan.hpp"

namespace nqueens {
namespace {

void check_start(Size n, std::span<const Row> start, const Plan& plan) {
  if (!plan.is_local())
    throw InputError("only a local search can start from a given board: choose one, or drop the start");
  if (start.size() != n) {
    throw InputError(fmt::format("the start has {} columns, but n is {}: give a board of that size", start.size(), n));
  }
  for (Size column = 0; column < n; ++column) {
    if (start[column] == kNoQueen) {
      throw InputError(
          fmt::format("the start has no queen in column {}: give a whole board, or complete it instead", column));
    }
    if (start[column] >= n) {
      throw InputError(
          fmt::format("the start's row {} does not fit a board of {} (rows are 0 to {})", start[column], n, n - 1));
    }
  }
}

Result impossible(Size n) {
  return {.outcome = Outcome::impossible, .reason = fmt::format("no solution exists for n = {}", n)};
}

Result first_found_blindly(Size n, const Plan& plan, Budget& budget, const Trace& trace) {
  const Listing first{.solution = [&](std::span<const Row> board) {
    trace.end(board, true);
    return false;
  }};
  const Count count = search_blindly(n, *plan.blind, *plan.blind_settings, budget, first);
  Result result = impossible(n);
  if (count.solutions > 0) {
    result = {.outcome = Outcome::solved, .attacks = 0};
  } else if (count.outcome != Outcome::solved) {
    result = {.outcome = count.outcome, .reason = count.reason, .limit = count.limit};
  }
  result.stats = count.stats;
  return result;
}

Result follow(const Plan& plan, Size n, std::span<const Row> start, std::uint64_t seed, Budget& budget,
              const Trace& trace) {
  if (plan.blind != nullptr) return first_found_blindly(n, plan, budget, trace);
  // A local search cannot prove that there is no solution, so it must not be let loose on these.
  if (n == 2 || n == 3) return impossible(n);
  if (plan.is_local()) return search_locally(n, plan.stages, start, seed, budget, trace);
  if (!construct(n, budget, trace.head))
    return {.outcome = budget.outcome(), .reason = budget.reason(), .limit = budget.limit()};
  if (trace.tails.visited) trace.tails.visited({});
  trace.end({}, true);
  return {.outcome = Outcome::solved, .attacks = 0};
}

}  // namespace

Result find_solution(Size n, std::span<const Row> start, Budget& budget, const Trace& trace) {
  const Plan plan = make_plan(budget.options().algorithm, n);
  if (!start.empty()) check_start(n, start, plan);
  const std::uint64_t seed = budget.options().seed ? *budget.options().seed : fresh_seed();
  Result result;
  try {
    result = follow(plan, n, start, seed, budget, trace);
  } catch (const OutOfMemory& error) {
    result = {.outcome = Outcome::limit, .reason = error.what(), .limit = Limit::memory};
  }
  result.seed = seed;
  result.stats.peak_bytes = std::max(result.stats.peak_bytes, budget.memory().peak());
  result.stats.seconds = budget.seconds();
  return result;
}

Count find_all(Size n, const Options& options, const Listing& listing) {
  const Plan plan = make_plan(options.algorithm.empty() ? blind_searches().front().name : options.algorithm, n);
  if (plan.blind == nullptr) {
    throw InputError(
        fmt::format("{} finds only one solution: for all of them use dfs, dfs-stack or bfs", options.algorithm));
  }
  Budget budget(options);
  return search_blindly(n, *plan.blind, *plan.blind_settings, budget, listing);
}

}  // namespace nqueens
