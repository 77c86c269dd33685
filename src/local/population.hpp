// The many boards of a beam or a genetic search. The walk stands on the best of them.
#pragma once

#include <span>

#include "local/walk.hpp"

namespace nqueens {

class Population {
 public:
  Population(Size members, Walk& walk);

  Size size() const { return attacks_.size(); }
  std::span<Row> board(Size member) { return {rows_.as<Row>() + member * n_, n_}; }
  std::int64_t attacks(Size member) const { return attacks_[member]; }
  // The first of those with the fewest attacks.
  Size best() const;

  // Counts the attacks on a member whose board was just written.
  void score(Size member);
  // Room for looking at a member with counters.
  Queens& scratch() { return scratch_; }

  enum class Boards { any, permutations };
  // Makes the first generation, of random boards. A try that has a board already keeps it as a member, and otherwise
  // the walk begins on the best. Returns false if a limit is reached.
  bool populate(Walk& walk, Boards boards);

  // Exchanges boards with a population of the same shape.
  void swap(Population& other) noexcept;

 private:
  Size n_;
  Queens scratch_;
  Pages rows_;
  CountedVector<std::int64_t> attacks_;
};

}  // namespace nqueens
