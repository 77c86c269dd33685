// Sets a budget's threads to count whatever units a dealer hands out.
#pragma once

#include <cstdint>
#include <optional>

#include "count/units.hpp"
#include "run/budget.hpp"

namespace nqueens::counting {

// A range of units that has been counted.
struct Tally {
  Range units;
  std::uint64_t solutions = 0;  // with the units' weights applied
  std::uint64_t cpu_nanoseconds = 0;
};

class Dealer {
 public:
  virtual ~Dealer() = default;

  // Any thread may call these two. `take` gives up to `most` units: an empty range if there are none just now, and
  // nothing once there will be no more. A range that is under way when the budget runs out is never finished.
  virtual std::optional<Range> take(std::uint64_t most) = 0;
  virtual void finish(const Tally& tally) = 0;
  // Called about every millisecond on the thread that called count_units, to save, report or exchange messages.
  virtual void attend() = 0;
};

// How many units a thread takes at once.
std::uint64_t batch_size(int n);

// Returns when the dealer has no more or the budget is stopped, as it is if there is too little memory.
void count_units(const Units& units, Dealer& dealer, Budget& budget);

// How a job that ran on this budget ended.
Count conclude_count(bool is_finished, std::uint64_t solutions, Budget& budget);

}  // namespace nqueens::counting
