// The tree that the blind searches walk. A node has queens in its first `depth` columns, and its children add one.
// The searches differ only in the order of their visits; counting, limits and tracing are here.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <span>

#include "nqueens/options.hpp"
#include "run/budget.hpp"
#include "run/settings.hpp"

namespace nqueens {

inline constexpr Size kMaxBlindSize = 64;

using RowSet = std::uint64_t;

// The rows of the next column that a node's queens attack, along each kind of line.
struct Attacked {
  RowSet across = 0, downwards = 0, upwards = 0;

  RowSet rows() const { return across | downwards | upwards; }
  bool has(Row row) const { return (rows() >> row & 1) != 0; }
  Attacked after(Row row) const {
    const RowSet queen = RowSet{1} << row;
    return {across | queen, (downwards | queen) << 1, (upwards | queen) >> 1};
  }
};

// What to do with the nodes. Either function may be empty.
struct Listing {
  BoardSink solution;
  std::function<void(std::span<const Row>)> node;  // each in its turn, with kNoQueen in its empty columns
  bool unique = false;                             // only the least solution of each symmetry class counts
};

class Tree {
 public:
  Tree(Size size, const Settings& settings, Budget& job_budget, const Listing& listing);

  // The rows of a node's children: with late pruning all of them, and otherwise those that are not attacked.
  RowSet children(const Attacked& attacked) const { return all_rows_ & ~(attacked.rows() & pruned_rows_); }

  // Visits the node whose queens are in `path`. Returns whether it is to be expanded.
  bool visit(Size depth, bool is_safe) {
    if (--visits_to_look_ == 0) look(depth);
    if (!is_safe || depth < n) return is_safe;
    found();
    return false;
  }

  bool going() const { return is_going_; }
  void hold(std::uint64_t nodes) { count.stats.peak_nodes = std::max(count.stats.peak_nodes, nodes); }

  const Size n;
  Budget& budget;
  std::array<Row, kMaxBlindSize> path{};
  Count count{.outcome = Outcome::solved};
  std::uint64_t stack_bytes = 0;  // of the call stack

 private:
  void look(Size depth);
  void found();

  const Listing& listing_;
  RowSet all_rows_, pruned_rows_;
  std::uint64_t most_solutions_, visits_to_look_ = 1;
  bool is_going_ = true;
};

void search_recursively(Tree& tree);
void search_with_stack(Tree& tree);
void search_breadth_first(Tree& tree);

}  // namespace nqueens
