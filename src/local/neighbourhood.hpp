// Scores every move of some queens and chooses one, for the searches that look before they leap.
#pragma once

#include <limits>
#include <optional>

#include "local/walk.hpp"

namespace nqueens {

class Neighbourhood {
 public:
  explicit Neighbourhood(Walk& walk)
      : walk_(walk), changes_(walk.queens.size(), walk.budget.memory()), scored_(walk.budget.memory()) {}

  // What `score` gives for the queen's own row, and what a search may write over a move that it forbids.
  static constexpr std::int32_t kNoMove = std::numeric_limits<std::int32_t>::max();

  // For each row, the change in attacks if the column's queen went there. Empty if a limit forbids looking.
  std::span<std::int32_t> score(Size column);

  // Puts the moves last scored into the draw, where the best wins and ties are settled at random.
  void offer_best();
  // Puts them into a draw among the improving moves, where each has a chance in proportion to its gain.
  void offer_by_gain();

  // The winner of the draw, unless there was no entry or a limit was reached.
  std::optional<Move> winner() const { return walk_.budget.stopped() ? std::nullopt : winner_; }

  // Ends the draw, taking the winner if it changes the attacks by no more than `most_change`. Returns whether it did.
  bool take_winner(std::int64_t most_change);

 private:
  Walk& walk_;
  CountedVector<std::int32_t> changes_;
  CountedVector<Size> scored_;  // the columns in this draw
  std::optional<Move> winner_;
  std::uint64_t tickets_ = 0;
};

// Writes the change in attacks for each row that the column's queen could go to, and kNoMove for its own.
void score_column(const ScoredBoard& queens, Size column, std::span<std::int32_t> changes);

}  // namespace nqueens
