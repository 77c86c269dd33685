#include "local/swap.hpp"

#include "local/head/tail.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

// The greedy start as a whole board, for a hybrid or after a given start. Alone, `swap` never holds the head.
void start_greedily(Walk& walk) {
  const Size n = walk.queens.size();
  RowCollector head(n, walk.budget.memory());
  Tail tail(n, walk.budget.memory());
  if (!tail.follow_head(walk.random, walk.budget, head) || !tail.deal(walk.random, walk.budget)) return;
  const Board& board = head.with_tail(tail.rows());
  start_with(walk, [&](Size column) { return board[column]; });
}

void start(Walk& walk, const Settings& settings) {
  if (settings.is("start", "greedy")) return start_greedily(walk);
  CountedVector<Row> rows = all_rows(walk);
  start_with(walk, [&](Size) { return remove_row(rows, walk.random.below(rows.size())); });
}

void run(Walk& walk, const Settings& /*settings*/) {
  spread_over_rows(walk);
  descend_by_swaps(walk);
}

}  // namespace

LocalSearch swap_search() {
  return {"swap",
          "Swaps two queens' rows when that lowers the attacks (Sosic and Gu). The default, and by far the fastest",
          {{.name = "start",
            .summary = "random or greedy",
            .default_text = "random to n = 64, then greedy",
            .default_for = [](double n) { return n <= 64 ? 0.0 : 1.0; },
            .kind = Setting::Kind::choice,
            .choices = {"random", "greedy"}},
           steps_setting("100 + 10n", [](double n) { return 100 + 10 * n; })},
          start,
          run};
}

}  // namespace nqueens
