#include "study/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "run/threads.hpp"
#include "search/plan.hpp"
#include "search/search.hpp"
#include "system/machine.hpp"
#include "words/format.hpp"

namespace nqueens {
namespace {

constexpr std::uint64_t kDefaultRuns = 100;
constexpr std::uint64_t kMaxRuns = 2'000'000;
// A blind search is repeated until it has run this long, which is far above the clock's noise.
constexpr double kMinTimedSeconds = 0.02;
// Up to here a local search lives in its core's own cache, so that runs side by side do not slow each other.
constexpr std::uint64_t kMaxParallelBytes = 1 << 20;

// The runs of one algorithm at one size.
struct Batch {
  std::string_view algorithm;
  Size n;
  std::uint64_t runs;
  bool is_blind, is_local;
};

std::vector<Batch> plan_batches(const Study& study) {
  std::vector<Size> sizes = study.sizes;
  std::ranges::sort(sizes);
  if (const auto twice = std::ranges::adjacent_find(sizes); twice != sizes.end()) {
    throw InputError(fmt::format("the size {} is named twice: drop one", *twice));
  }
  std::vector<Batch> batches;
  std::uint64_t total = 0;
  for (const std::string& algorithm : study.algorithms) {
    if (algorithm.empty()) throw InputError("an algorithm's name is empty: write them as in -a dfs,bfs");
    if (std::ranges::count(study.algorithms, algorithm) > 1)
      throw InputError(fmt::format("{} is named twice: drop one", algorithm));
    for (const Size n : study.sizes) {
      const Plan plan = make_plan(algorithm, n);
      batches.push_back({algorithm, n, study.runs.value_or(plan.is_local() ? kDefaultRuns : 1), plan.blind != nullptr,
                         plan.is_local()});
      if (batches.back().runs > kMaxRuns - total) {
        throw InputError(fmt::format("a study takes up to {} runs in all: ask for fewer", format_whole(kMaxRuns)));
      }
      total += batches.back().runs;
    }
  }
  return batches;
}

Run run_locally(const Batch& batch, const Options& options) {
  Budget budget(options);
  HeadSink nowhere;
  const Result result = find_solution(batch.n, {}, budget, {nowhere, {}, [](std::span<const Row>, bool) {}});
  const Stats& stats = result.stats;
  return {.algorithm = batch.algorithm,
          .n = batch.n,
          .seed = options.seed,
          .outcome = result.outcome,
          .attacks = result.attacks,
          .steps = stats.steps,
          .restarts = stats.restarts,
          .evaluations = stats.evaluations,
          .seconds = stats.seconds,
          .peak_bytes = stats.peak_bytes,
          .lack_of_memory = result.limit == Limit::memory ? result.reason : ""};
}

Run run_blindly(const Batch& batch, const Options& options) {
  const Count count = find_all(batch.n, options, {});
  double seconds = count.stats.seconds, repeats = 1;
  for (; count.outcome == Outcome::solved && seconds < kMinTimedSeconds; ++repeats) {
    const Count again = find_all(batch.n, options, {});
    if (again.outcome != Outcome::solved) break;
    seconds += again.stats.seconds;
  }
  const bool found_none = count.outcome == Outcome::solved && count.solutions == 0;
  return {.algorithm = batch.algorithm,
          .n = batch.n,
          .seed = options.seed,
          .outcome = found_none ? Outcome::impossible : count.outcome,
          .nodes = count.stats.nodes,
          .peak_nodes = count.stats.peak_nodes,
          .solutions = count.solutions,
          .seconds = seconds / repeats,
          .peak_bytes = count.stats.peak_bytes,
          .lack_of_memory = count.limit == Limit::memory ? count.reason : ""};
}

}  // namespace

Comparison compare(const Study& study, const Options& options) {
  const std::vector<Batch> batches = plan_batches(study);
  std::uint64_t total = 0;
  for (const Batch& batch : batches) total += batch.runs;

  const Options whole_study{
      .limits = {.interrupt = options.limits.interrupt}, .threads = options.threads, .progress = options.progress};
  Budget budget(whole_study);
  std::atomic<std::uint64_t> finished = 0;
  const auto report = [&](const Progress& = {}) { budget.report({"runs", finished, total}); };
  const int threads = std::min(budget.threads(), system::usable_cores());
  const std::uint64_t memory_limit = options.limits.memory_bytes.value_or(default_memory_limit());
  Workers alone(1), together(threads);

  Comparison comparison;
  for (const Batch& batch : batches) {
    if (budget.exhausted()) break;
    std::vector<Run> runs(batch.runs, Run{.outcome = Outcome::interrupted});
    Random seeds(study.seed);
    for (Run& run : runs) run.seed = seeds.next() >> 32;

    std::atomic<std::uint64_t> next = 0;
    const auto run_up_to = [&](std::uint64_t end) {
      Options one{
          .algorithm = std::string(batch.algorithm), .limits = options.limits, .threads = 1, .progress = report};
      for (std::uint64_t i = 0; !budget.exhausted() && next < end && (i = next++) < end; ++finished, report()) {
        one.seed = runs[i].seed;
        runs[i] = batch.is_blind ? run_blindly(batch, one) : run_locally(batch, one);
      }
    };
    // The first run shows whether the rest fit side by side.
    run_up_to(1);
    const bool fit_together = runs[0].peak_bytes <= std::min(kMaxParallelBytes, memory_limit / threads);
    (batch.is_local && fit_together ? together : alone).run([&](int) { run_up_to(runs.size()); });
    std::erase_if(runs, [](const Run& run) { return run.outcome == Outcome::interrupted; });
    comparison.runs.insert(comparison.runs.end(), runs.begin(), runs.end());
  }
  comparison.was_interrupted = comparison.runs.size() < total;
  return comparison;
}

}  // namespace nqueens
