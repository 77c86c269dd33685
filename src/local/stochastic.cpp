// Stochastic hill climbing: any improving move may be taken, the steeper the likelier.
#include "local/neighbourhood.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

void climb(Walk& walk, const Settings& /*settings*/) {
  Neighbourhood moves(walk);
  while (walk.going()) {
    for (Size column = 0; column < walk.queens.size(); ++column) {
      // Only an attacked queen has an improving move.
      if (!walk.queens.is_attacked(column)) continue;
      if (moves.score(column).empty()) return;
      moves.offer_by_gain();
    }
    if (!moves.take_winner(-1)) return;
  }
}

}  // namespace

LocalSearch stochastic_search() {
  return {"stochastic",
          "Takes a random improving move, weighted by its gain",
          {steps_setting("100 + 10n", [](double n) { return 100 + 10 * n; })},
          start_at_random,
          climb};
}

}  // namespace nqueens
