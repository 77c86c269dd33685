// Minton, Johnston, Philips and Laird (1992): an attacked queen goes to its least attacked row.
#include "local/neighbourhood.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

// A row with no attacker turns up within a few tries, but for the last columns.
constexpr int kQuickTries = 128;

// Any of the rows with the fewest attackers from the columns to the left.
Row least_attacked_row(Walk& walk, Size column, CountedVector<Row>& free_rows) {
  const ScoredBoard& queens = walk.queens;
  for (Size tries = std::min<Size>(kQuickTries, 4 * free_rows.size()); tries > 0; --tries) {
    const Size index = walk.random.below(free_rows.size());
    if (queens.on_lines(column, free_rows[index]) == 0) return remove_row(free_rows, index);
  }
  walk.spend(queens.size());
  Row best = 0;
  std::int32_t fewest = Neighbourhood::kNoMove;
  for (Row row = 0, ties = 0; row < queens.size(); ++row) {
    const std::int32_t attackers = queens.on_lines(column, row);
    if (attackers > fewest) continue;
    ties = attackers < std::exchange(fewest, attackers) ? 1 : ties + 1;
    if (walk.random.below(ties) == 0) best = row;
  }
  std::erase(free_rows, best);
  return best;
}

void start(Walk& walk, const Settings& settings) {
  if (settings.is("start", "random")) return start_at_random(walk, settings);
  CountedVector<Row> free_rows = all_rows(walk);
  start_with(walk, [&](Size column) { return least_attacked_row(walk, column, free_rows); });
}

// Tries the attacked queens in a random order, until one has another row that is as good as its own or better.
bool repair_a_queen(Walk& walk, Neighbourhood& moves) {
  for (auto attacked = walk.queens.attacked(); !attacked.empty(); attacked = attacked.subspan(1)) {
    std::swap(attacked[0], attacked[walk.random.below(attacked.size())]);
    if (moves.score(attacked[0]).empty()) return false;
    moves.offer_best();
    if (moves.take_winner(0)) return true;
  }
  return false;
}

void run(Walk& walk, const Settings& /*settings*/) {
  Neighbourhood moves(walk);
  while (walk.going() && repair_a_queen(walk, moves)) {
  }
}

}  // namespace

LocalSearch min_conflicts_search() {
  return {"min-conflicts",
          "Moves an attacked queen to its least attacked row (Minton et al.)",
          {{.name = "start",
            .summary = "greedy or random",
            .default_text = "greedy",
            .kind = Setting::Kind::choice,
            .choices = {"greedy", "random"}},
           steps_setting("100 + 10n", [](double n) { return 100 + 10 * n; })},
          start,
          run};
}

}  // namespace nqueens
