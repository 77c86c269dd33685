#include "blind/searches.hpp"

namespace nqueens {

std::span<const BlindSearch> blind_searches() {
  static constexpr std::array<BlindSearch, 3> kTable{{
      {"dfs", "Depth-first search for all solutions, by recursion", search_recursively},
      {"dfs-stack", "Depth-first search for all solutions, over an explicit stack", search_with_stack},
      {"bfs", "Breadth-first search for all solutions, over a queue", search_breadth_first},
  }};
  return kTable;
}

const std::vector<Setting>& blind_settings() {
  static const std::vector<Setting> settings{
      {.name = "prune",
       .summary = "early makes only the children that no queen attacks; late makes all n and tests each in its turn",
       .default_text = "early",
       .kind = Setting::Kind::choice,
       .choices = {"early", "late"}},
      {.name = "solutions",
       .summary = "stop after this many",
       .default_text = "all",
       .default_for = [](double) { return Setting::kEndless; },
       .least = 1}};
  return settings;
}

Count search_blindly(Size n, const BlindSearch& search, const Settings& settings, Budget& budget,
                     const Listing& listing) {
  Tree tree(n, settings, budget, listing);
  try {
    search.run(tree);
  } catch (const OutOfMemory& error) {
    tree.count.outcome = Outcome::limit;
    tree.count.limit = Limit::memory;
    tree.count.reason = error.what();
  }
  tree.count.stats.peak_bytes = budget.memory().peak() + tree.stack_bytes;
  tree.count.stats.seconds = budget.seconds();
  return tree.count;
}

}  // namespace nqueens
