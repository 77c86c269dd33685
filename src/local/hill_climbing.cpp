// Steepest-ascent hill climbing, without and with random restarts (Russell and Norvig).
#include "local/neighbourhood.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

// Takes the best move until none is better, allowing `sideways` level moves in a row.
void climb(Walk& walk, const Settings& settings) {
  const std::uint64_t sideways = settings.whole("sideways");
  Neighbourhood moves(walk);
  for (std::uint64_t level = 0; walk.going();) {
    for (Size column = 0; column < walk.queens.size(); ++column) {
      if (moves.score(column).empty()) return;
      moves.offer_best();
    }
    const std::int64_t before = walk.queens.attacks();
    if (!moves.take_winner(level < sideways ? 0 : -1)) return;
    level = walk.queens.attacks() == before ? level + 1 : 0;
  }
}

}  // namespace

LocalSearch random_restart_search() {
  return {"random-restart",
          "Climbs as hill-climbing does, and starts again from a random board when it is stuck",
          {{"sideways", "level moves allowed in a row", "0"},
           steps_setting("1000 + 100n", [](double n) { return 1000 + 100 * n; })},
          start_at_random,
          climb};
}

LocalSearch hill_climbing_search() {
  LocalSearch search = random_restart_search();
  search.name = "hill-climbing";
  search.summary = "Takes the best of all moves, ties at random, until none is better";
  search.settings.push_back(restarts_setting("0"));
  return search;
}

}  // namespace nqueens
