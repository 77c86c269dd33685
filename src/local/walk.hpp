// What every local search moves through: it counts steps and evaluations, keeps the limits and tells the observer.
// A search loops while `going()`. If it returns sooner, it is stuck.
#pragma once

#include <optional>

#include "local/scored_board.hpp"
#include "nqueens/solve.hpp"
#include "run/budget.hpp"
#include "run/random.hpp"

namespace nqueens {

// The part of a walk that is the same whatever holds the board.
class WalkRecord {
 public:
  WalkRecord(std::uint64_t seed, Budget& job_budget, const Observer& observer);

  // Counts `count` candidates about to be scored. False if a limit forbids that.
  bool evaluate(std::uint64_t count) {
    if (count > most_evaluations_ - stats.evaluations)
      return stop_at(Limit::evaluations, most_evaluations_, "evaluation");
    if (!spend(count)) return false;
    stats.evaluations += count;
    return true;
  }

  // Other work, in queens handled. False once the search must stop.
  bool spend(std::uint64_t work) {
    return !budget.exhausted_after(work, [&] { return Progress{"steps", stats.steps}; });
  }

  void allow_steps(std::uint64_t steps) { steps_left_ = steps; }
  bool has_steps_left() const { return steps_left_ > 0; }

  // Whether the try has yet to stand on a board.
  bool needs_start() const { return needs_start_; }
  void restart() {
    ++stats.restarts;
    needs_start_ = true;
  }
  // On the last board that it stood on.
  std::optional<std::uint64_t> last_attacks() const { return last_attacks_; }

  // Whether anyone wants to see the candidates that are passed over.
  bool is_watched() const { return static_cast<bool>(observer_.considered); }
  void pass_over(std::span<const Row> board, std::uint64_t attacks);

  Budget& budget;
  Random random;
  Stats stats;

 protected:
  bool may_step() {
    return !budget.stopped() && (stats.steps < most_steps_ || stop_at(Limit::steps, most_steps_, "step")) &&
           steps_left_ > 0;
  }
  void stand_on(std::span<const Row> board, std::uint64_t attacks);
  void step_to(std::span<const Row> board, std::uint64_t attacks);

  CountedVector<Row> candidate_;

 private:
  bool stop_at(Limit limit, std::uint64_t value, std::string_view unit);
  void show(const std::function<void(const Visit&)>& watcher, std::span<const Row> board, std::uint64_t attacks);

  const Observer& observer_;
  std::uint64_t most_steps_, most_evaluations_, steps_left_ = 0;
  std::optional<std::uint64_t> last_attacks_;
  bool needs_start_ = true;
};

// `Position` is ScoredBoard, or the Tail of a board too large to hold.
template <class Position>
class BasicWalk : public WalkRecord {
 public:
  BasicWalk(Position& position, std::uint64_t seed, Budget& job_budget, const Observer& observer)
      : WalkRecord(seed, job_budget, observer), queens(position) {}

  bool going() { return !needs_start() && queens.attacks() > 0 && may_step(); }

  // The queens are now a try's first board.
  void begin() { stand_on(queens.rows(), queens.attacks()); }

  void take(const auto& move) {
    queens.apply(move);
    step_to(queens.rows(), queens.attacks());
  }

  // Steps to another board, which is left holding the old one.
  void take_board(Position& other) {
    std::swap(queens, other);
    step_to(queens.rows(), queens.attacks());
  }

  using WalkRecord::pass_over;
  void pass_over(const auto& move) {
    if (!is_watched()) return;
    candidate_.assign(queens.rows().begin(), queens.rows().end());
    move.apply_to(candidate_);
    pass_over(candidate_, queens.attacks() + move.change);
  }

  Position& queens;
};

using Walk = BasicWalk<ScoredBoard>;

}  // namespace nqueens
