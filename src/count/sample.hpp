// Estimates a count, and what it would cost, from units drawn at random.
#pragma once

#include <cstdint>
#include <string>

#include "count/units.hpp"
#include "run/budget.hpp"

namespace nqueens::counting {

// One sample has no spread, and the sum of squares must fit 128 bits.
inline constexpr std::uint64_t kMinSamples = 2, kMaxSamples = 1'000'000'000;

// The figures are set only if the outcome is `solved`: the units that finish first are the small ones.
struct Estimate {
  Outcome outcome;
  std::string reason;
  double solutions = 0;
  double error = 0;  // one standard error
  double cpu_seconds = 0;
};

// A seed gives the same solutions and error on any threads and instruction set.
Estimate estimate(const Units& units, std::uint64_t samples, std::uint64_t seed, Budget& budget);

}  // namespace nqueens::counting
