// Tabu search: always take the best move, even uphill, but never back to a square that was left a short while ago.
#include "local/neighbourhood.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

struct Square {
  Size column;
  Row row;
};

void search(Walk& walk, const Settings& settings) {
  const std::uint64_t tenure = settings.whole("tenure");
  CountedVector<Square> lately_left(walk.budget.memory());  // a ring of the last `tenure`
  Neighbourhood moves(walk);

  for (std::uint64_t step = 0; walk.going(); ++step) {
    for (const Size column : walk.queens.attacked()) {
      const auto changes = moves.score(column);
      if (changes.empty() || !walk.spend(lately_left.size())) return;
      for (const Square& square : lately_left) {
        if (square.column == column) changes[square.row] = Neighbourhood::kNoMove;
      }
      moves.offer_best();
    }
    if (const auto best = moves.winner(); best && tenure > 0) {
      if (step < tenure) lately_left.emplace_back();
      lately_left[step % tenure] = {best->column, walk.queens.rows()[best->column]};
    }
    if (!moves.take_winner(Neighbourhood::kNoMove)) return;
  }
}

}  // namespace

LocalSearch tabu_search() {
  return {"tabu",
          "Takes the best move of an attacked queen that does not return it to a square it lately left",
          {{"tenure", "steps for which a square stays forbidden", "10"},
           steps_setting("100 + 10n", [](double n) { return 100 + 10 * n; })},
          start_at_random,
          search};
}

}  // namespace nqueens
