#include "local/walk.hpp"

#include "words/format.hpp"

namespace nqueens {

WalkRecord::WalkRecord(std::uint64_t seed, Budget& job_budget, const Observer& observer)
    : budget(job_budget),
      random(seed),
      candidate_(budget.memory()),
      observer_(observer),
      most_steps_(budget.options().limits.steps.value_or(UINT64_MAX)),
      most_evaluations_(budget.options().limits.evaluations.value_or(UINT64_MAX)) {}

void WalkRecord::pass_over(std::span<const Row> board, std::uint64_t attacks) {
  if (!budget.stopped()) show(observer_.considered, board, attacks);
}

void WalkRecord::stand_on(std::span<const Row> board, std::uint64_t attacks) {
  needs_start_ = false;
  last_attacks_ = attacks;
  show(observer_.visited, board, attacks);
}

void WalkRecord::step_to(std::span<const Row> board, std::uint64_t attacks) {
  ++stats.steps;
  --steps_left_;
  stand_on(board, attacks);
}

bool WalkRecord::stop_at(Limit limit, std::uint64_t value, std::string_view unit) {
  budget.stop(limit, "reached the limit of " + format_count(value, unit));
  return false;
}

void WalkRecord::show(const std::function<void(const Visit&)>& watcher, std::span<const Row> board,
                      std::uint64_t attacks) {
  if (!watcher) return;
  watcher({board, attacks, stats});
  // There is no knowing how long a watcher takes.
  constexpr std::uint64_t kWatcherWork = 1024;
  spend(kWatcherWork + board.size());
}

}  // namespace nqueens
