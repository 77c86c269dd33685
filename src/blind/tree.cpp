#include "blind/tree.hpp"

#include "board/symmetry.hpp"
#include "words/format.hpp"

namespace nqueens {
namespace {

constexpr std::uint64_t kVisitsBetweenLooks = 4096;

}  // namespace

Tree::Tree(Size size, const Settings& settings, Budget& job_budget, const Listing& listing)
    : n(size),
      budget(job_budget),
      listing_(listing),
      all_rows_(~RowSet{0} >> (kMaxBlindSize - size)),
      pruned_rows_(settings.is("prune", "early") ? all_rows_ : 0),
      most_solutions_(settings.whole("solutions")) {}

void Tree::look(Size depth) {
  visits_to_look_ = listing_.node ? 1 : kVisitsBetweenLooks;
  if (listing_.node) {
    auto board = path;
    std::fill(board.begin() + depth, board.end(), kNoQueen);
    listing_.node(std::span(board).first(n));
  }
  budget.report({"nodes", count.stats.nodes});
  if (!budget.exhausted()) return;
  is_going_ = false;
  budget.explain(count);
}

void Tree::found() {
  const auto board = std::span(path).first(n);
  if (listing_.unique && !is_least_of_its_symmetries(board)) return;
  const bool wants_more = !listing_.solution || listing_.solution(board);
  const bool has_enough = ++count.solutions == most_solutions_;
  if (has_enough)
    count.reason = "stopped at " + format_count(count.solutions, "solution") + ", as set: there may be more";
  if (!has_enough && wants_more) return;
  is_going_ = false;
  count.limit = Limit::solutions;
}

}  // namespace nqueens
