// A genetic algorithm on permutations: tournaments, partially mapped crossover, a swap as mutation, and one elite.
#include <algorithm>

#include "local/population.hpp"
#include "local/searches.hpp"
#include "local/starts.hpp"

namespace nqueens {
namespace {

constexpr int kTournamentSize = 3;

std::span<const Row> choose_parent(Population& population, Random& random) {
  Size winner = random.below(population.size());
  for (int entrant = 1; entrant < kTournamentSize; ++entrant) {
    const Size rival = random.below(population.size());
    if (population.attacks(rival) < population.attacks(winner)) winner = rival;
  }
  return population.board(winner);
}

// The child is its mother with a stretch of its father's columns. Each row comes in by a swap, so none is repeated.
void cross(std::span<const Row> mother, std::span<const Row> father, std::span<Row> child, std::span<Size> column_of,
           Random& random) {
  const Size n = child.size();
  std::ranges::copy(mother, child.begin());
  for (Size column = 0; column < n; ++column) column_of[child[column]] = column;
  const Size one_end = random.below(n), other_end = random.below(n);
  for (Size column = std::min(one_end, other_end); column <= std::max(one_end, other_end); ++column) {
    const Size holder = column_of[father[column]];
    std::swap(column_of[child[column]], column_of[child[holder]]);
    std::swap(child[column], child[holder]);
  }
}

void mutate(std::span<Row> child, Random& random) {
  const Size one = random.below(child.size());
  std::swap(child[one], child[(one + 1 + random.below(child.size() - 1)) % child.size()]);
}

void evolve(Walk& walk, const Settings& settings) {
  const Size n = walk.queens.size(), size = settings.whole("population"), elite = size - 1;
  const double mutation = settings.real("mutation");
  auto [parents, children] = Population::make_two(size, walk);
  CountedVector<Size> column_of(n, walk.budget.memory());

  if (!walk.needs_start()) {
    spread_over_rows(walk);
    if (!walk.going()) return;
  }
  if (!parents.populate(walk, Population::Boards::permutations)) return;
  while (walk.going()) {
    for (Size child = 0; child < elite; ++child) {
      if (!walk.evaluate(1)) return;
      const auto mother = choose_parent(parents, walk.random), father = choose_parent(parents, walk.random);
      cross(mother, father, children.board(child), column_of, walk.random);
      if (walk.random.fraction() < mutation) mutate(children.board(child), walk.random);
      if (!children.load(child, walk)) return;
    }
    // The elite comes last, so that an equal child displaces it and the search can drift along a plateau.
    std::ranges::copy(parents.board(parents.best()), children.board(elite).begin());
    if (!children.load(elite, walk)) return;

    const Size best = children.best();
    for (Size child = 0; child < elite && walk.is_watched(); ++child) {
      if (child != best) walk.pass_over(children.board(child), children.attacks(child));
    }
    parents.swap(children);
    if (!parents.load(best, walk)) return;
    walk.take_board(parents.scratch());
  }
}

}  // namespace

LocalSearch genetic_search() {
  return {"genetic",
          "Breeds permutations, chosen by tournament. It traces the best of each generation",
          {{.name = "population", .summary = "boards in a generation", .default_text = "100", .least = 2, .most = 1e6},
           {.name = "mutation",
            .summary = "the chance that two of a child's rows are swapped",
            .default_text = "0.8",
            .kind = Setting::Kind::real,
            .most = 1},
           steps_setting("100 + 20n", [](double n) { return 100 + 20 * n; })},
          nullptr,
          evolve};
}

}  // namespace nqueens
