// First-choice hill climbing: moves are tried in a random order, and the first that improves is taken.
#include "local/random_order.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

bool take_first_improvement(Walk& walk) {
  const Size n = walk.queens.size();
  // Only an attacked queen has an improving move.
  const auto attacked = walk.queens.attacked();
  RandomOrder squares(attacked.size() * n, walk.random);
  while (const auto square = squares.next()) {
    const Size column = attacked[*square / n];
    const Row row = *square % n;
    if (row == walk.queens.rows()[column]) continue;
    if (!walk.evaluate(1)) return false;
    const Move move = walk.queens.score_move(column, row);
    if (move.change < 0) {
      walk.take(move);
      return walk.spend(attacked.size());
    }
    walk.pass_over(move);
  }
  return false;
}

void climb(Walk& walk, const Settings& /*settings*/) {
  while (walk.going() && take_first_improvement(walk)) {
  }
}

}  // namespace

LocalSearch first_choice_search() {
  return {"first-choice",
          "Takes the first improving move in a random order",
          {steps_setting("100 + 10n", [](double n) { return 100 + 10 * n; })},
          start_at_random,
          climb};
}

}  // namespace nqueens
