// The many boards of a beam or a genetic search. The walk stands on the best of them.
#pragma once

#include <span>
#include <utility>

#include "local/walk.hpp"

namespace nqueens {

class Population {
 public:
  // A search holds two, one generation and the next, so this throws OutOfMemory unless both would fit.
  static std::pair<Population, Population> make_two(Size members, Walk& walk);

  Size size() const { return attacks_.size(); }
  std::span<Row> board(Size member) { return {rows_.as<Row>() + member * n_, n_}; }
  std::int64_t attacks(Size member) const { return attacks_[member]; }
  // The first of those with the fewest attacks.
  Size best() const;

  // Puts a member on `scratch()` and counts its attacks. Returns false if a limit is reached.
  bool load(Size member, Walk& walk);
  ScoredBoard& scratch() { return scratch_; }

  enum class Boards { any, permutations };
  // Makes the first generation, of random boards. A try that has a board already keeps it as a member, and otherwise
  // the walk begins on the best. Returns false if a limit is reached.
  bool populate(Walk& walk, Boards boards);

  // Exchanges boards with a population of the same shape.
  void swap(Population& other) noexcept;

 private:
  Population(Size members, Walk& walk);
  Size n_;
  ScoredBoard scratch_;
  Pages rows_;
  CountedVector<std::int64_t> attacks_;
};

}  // namespace nqueens
