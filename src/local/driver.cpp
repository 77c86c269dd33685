#include "local/driver.hpp"

#include <fmt/format.h>

#include "local/head/tail.hpp"
#include "local/starts.hpp"
#include "local/swap.hpp"
#include "words/format.hpp"

namespace nqueens {
namespace {

std::uint64_t most_restarts(std::span<const Stage> stages) {
  const Settings& first = stages.front().settings;
  return stages.size() == 1 || first.was_given("restarts") ? first.whole("restarts") : UINT64_MAX;
}

// Makes tries until one solves the board or no more are allowed.
template <class Position>
Result keep_trying(BasicWalk<Position>& walk, std::uint64_t restarts, const Trace& trace, const auto& make_try) {
  Budget& budget = walk.budget;
  try {
    for (make_try(); walk.last_attacks() != 0 && walk.stats.restarts < restarts && walk.spend(1); make_try()) {
      walk.restart();
    }
  } catch (const OutOfMemory& error) {
    budget.stop(Limit::memory, error.what());
  }

  Result result{.outcome = Outcome::solved, .attacks = walk.last_attacks(), .stats = walk.stats};
  if (!walk.needs_start()) trace.end(walk.queens.rows(), result.attacks == 0);
  if (result.attacks == 0) return result;

  if (walk.has_steps_left()) {
    budget.stop(Outcome::stuck, Limit::none, "stuck in a local minimum");
  } else {
    budget.stop(Limit::steps, "used up the steps of its last try");
  }
  budget.explain(result);
  result.reason =
      budget.reason() + (result.attacks ? fmt::format(", with {} left", format_count(*result.attacks, "attack"))
                                        : ", before it had a complete board");
  return result;
}

// The head is placed once, and each try deals the remaining rows to the tail afresh.
Result swap_behind_head(Size n, const Stage& stage, std::uint64_t seed, Budget& budget, const Trace& trace) {
  Tail tail(n, budget.memory());
  BasicWalk<Tail> walk(tail, seed, budget, trace.tails);
  // A head that is out cannot be taken back. Should one ever leave a hopeless tail, saying so beats trying for ever.
  constexpr std::uint64_t kMaxRestartsBehindHead = 1000;
  const std::uint64_t restarts =
      std::min(most_restarts({&stage, 1}), n > Tail::columns_for(n) ? kMaxRestartsBehindHead : UINT64_MAX);
  return keep_trying(walk, restarts, trace, [&] {
    if (walk.stats.restarts == 0 && !tail.follow_head(walk.random, budget, trace.head)) return;
    if (!tail.deal(walk.random, budget)) return;
    walk.allow_steps(stage.settings.whole("steps"));
    walk.begin();
    descend_by_swaps(walk);
  });
}

}  // namespace

Result search_locally(Size n, std::span<const Stage> stages, std::span<const Row> start, std::uint64_t seed,
                      Budget& budget, const Trace& trace) {
  const Stage& first = stages.front();
  if (stages.size() == 1 && first.search->name == "swap" && first.settings.is("start", "greedy") && start.empty()) {
    return swap_behind_head(n, first, seed, budget, trace);
  }

  ScoredBoard queens(n, budget.memory());
  Walk walk(queens, seed, budget, trace.tails);
  return keep_trying(walk, most_restarts(stages), trace, [&] {
    if (walk.stats.restarts == 0 && !start.empty()) {
      start_with(walk, [&](Size column) { return start[column]; });
    } else if (first.search->start != nullptr) {
      first.search->start(walk, first.settings);
    }
    for (const Stage& stage : stages) {
      if (budget.stopped() || walk.last_attacks() == 0) return;
      walk.allow_steps(stage.settings.whole("steps"));
      stage.search->run(walk, stage.settings);
    }
  });
}

}  // namespace nqueens
