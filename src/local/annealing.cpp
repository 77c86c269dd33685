// Simulated annealing: a random move is taken if it is no worse, and otherwise with a chance that shrinks as it cools.
#include <limits>

#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

// e^-x to about five figures, by the four operations alone: std::exp differs between machines in its last bit.
double decay(double x) {
  constexpr int kHalvings = 10;
  const double small = x / (1 << kHalvings);
  double result = 1 - small * (1 - small / 2 * (1 - small / 3 * (1 - small / 4)));
  for (int i = 0; i < kHalvings; ++i) result *= result;
  return result;
}

bool accepts(std::int64_t change, double temperature, Random& random) {
  constexpr double kHopeless = 37;  // e^-37 is below the least fraction that Random gives
  const auto loss = static_cast<double>(change);
  return change <= 0 || (loss < kHopeless * temperature && random.fraction() < decay(loss / temperature));
}

void anneal(Walk& walk, const Settings& settings) {
  // Colder changes nothing, and would end in subnormal numbers, which are slow.
  constexpr double kColdest = 0.001;
  ScoredBoard& queens = walk.queens;
  const Size n = queens.size();
  const double cooling = settings.real("cooling");
  const double frozen_after = 20.0 * static_cast<double>(n * n);
  double temperature = settings.real("temperature");

  for (double idle = 0; idle < frozen_after && walk.going() && walk.evaluate(1);) {
    const Size column = queens.random_attacked(walk.random);
    const Row other = walk.random.below(n - 1);
    const Move move = queens.score_move(column, other < queens.rows()[column] ? other : other + 1);
    const std::int64_t before = queens.attacks();
    if (accepts(move.change, temperature, walk.random)) {
      walk.take(move);
    } else {
      walk.pass_over(move);
    }
    // Level moves do not thaw it: on a small plateau they could go on for ever.
    idle = queens.attacks() == before ? idle + 1 : 0;
    if (temperature > kColdest) temperature *= cooling;
  }
}

}  // namespace

LocalSearch annealing_search() {
  return {"annealing",
          "Tries random moves of attacked queens, and takes a worse one with the chance e^(-loss / temperature)",
          {{.name = "temperature",
            .summary = "at the start of a try",
            .default_text = "0.1",
            .kind = Setting::Kind::real,
            .most = std::numeric_limits<double>::infinity()},
           {.name = "cooling",
            .summary = "multiplies the temperature after each evaluation",
            .default_text = "1 - 1/(20n^2)",
            .default_for = [](double n) { return 1 - 1 / (20 * n * n); },
            .kind = Setting::Kind::real,
            .most = 1},
           steps_setting("100n + 10n^2", [](double n) { return 100 * n + 10 * n * n; })},
          start_at_random,
          anneal};
}

}  // namespace nqueens
