// Local beam search: of all the moves from k boards, the best k make the next generation.
#include <algorithm>
#include <tuple>

#include "local/neighbourhood.hpp"
#include "local/population.hpp"
#include "local/searches.hpp"

namespace nqueens {
namespace {

struct Successor {
  std::int64_t attacks;
  std::uint64_t lot;  // settles ties
  Size parent;
  Move move;

  bool operator<(const Successor& other) const { return std::tie(attacks, lot) < std::tie(other.attacks, other.lot); }
};

// Calls visit(successor) for every move of every board, as long as may_score(how many) agrees.
bool for_each_successor(Walk& walk, Population& beam, std::span<std::int32_t> changes, const auto& may_score,
                        const auto& visit) {
  for (Size parent = 0; parent < beam.size(); ++parent) {
    if (!beam.load(parent, walk)) return false;
    const std::int64_t attacks = beam.attacks(parent);
    for (Size column = 0; column < changes.size(); ++column) {
      if (!may_score(changes.size() - 1)) return false;
      score_column(beam.scratch(), column, changes);
      for (Row row = 0; row < changes.size(); ++row) {
        const std::int32_t change = changes[row];
        if (change != Neighbourhood::kNoMove) visit(Successor{attacks + change, 0, parent, {column, row, change}});
      }
    }
  }
  return true;
}

void make_board(const Successor& successor, Population& beam, std::span<Row> board) {
  std::ranges::copy(beam.board(successor.parent), board.begin());
  successor.move.apply_to(board);
}

void pass_over_all_but(const Successor& best, Walk& walk, Population& beam, std::span<std::int32_t> changes) {
  CountedVector<Row> board(changes.size(), walk.budget.memory());
  const auto identity = [](const Successor& one) { return std::tuple(one.parent, one.move.column, one.move.row); };
  for_each_successor(
      walk, beam, changes, [&](Size count) { return walk.spend(count); },
      [&](const Successor& successor) {
        if (identity(successor) == identity(best) || walk.budget.stopped()) return;
        make_board(successor, beam, board);
        walk.pass_over(board, successor.attacks);
      });
}

void search(Walk& walk, const Settings& settings) {
  const Size width = settings.whole("width");
  auto [beam, next] = Population::make_two(width, walk);
  CountedVector<std::int32_t> changes(walk.queens.size(), walk.budget.memory());
  CountedVector<Successor> kept(walk.budget.memory());  // a heap, with the worst on top
  const auto keep_if_good = [&](Successor successor) {
    if (kept.size() == width && successor.attacks > kept.front().attacks) return;
    successor.lot = walk.random.next();
    kept.push_back(successor);
    std::push_heap(kept.begin(), kept.end());
    if (kept.size() <= width) return;
    std::pop_heap(kept.begin(), kept.end());
    kept.pop_back();
  };

  if (!beam.populate(walk, Population::Boards::any)) return;
  while (walk.going()) {
    kept.clear();
    if (!for_each_successor(
            walk, beam, changes, [&](Size count) { return walk.evaluate(count); }, keep_if_good))
      return;
    std::sort_heap(kept.begin(), kept.end());
    for (Size member = 0; member < width; ++member) make_board(kept[member], beam, next.board(member));
    if (walk.is_watched()) pass_over_all_but(kept.front(), walk, beam, changes);
    beam.swap(next);
    if (!beam.load(0, walk)) return;
    walk.take_board(beam.scratch());
  }
}

}  // namespace

LocalSearch beam_search() {
  return {"beam",
          "Keeps the best few of all the moves from several boards. It traces the best of each generation",
          {{.name = "width", .summary = "boards kept", .default_text = "10", .least = 1, .most = 1e6},
           steps_setting("50 + 3n", [](double n) { return 50 + 3 * n; })},
          nullptr,
          search};
}

}  // namespace nqueens
