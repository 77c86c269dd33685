// Counts the solutions in a region, on one thread and in a fixed amount of memory.
#pragma once

#include <cstdint>
#include <functional>

#include "count/region.hpp"
#include "run/memory.hpp"
#include "run/simd.hpp"

namespace nqueens::counting {

// With this much, nearly every unit is counted in one piece.
std::uint64_t ample_bytes(int n);
// With this much any region can be counted, if slowly.
std::uint64_t least_bytes(int n);

class Counter {
 public:
  // Takes `bytes`, at least least_bytes(n), from the account. It calls `check_in` about every millisecond, which may
  // throw to end the count.
  Counter(std::uint64_t bytes, Memory& memory, Simd simd, std::function<void()> check_in);

  std::uint64_t count(const Region& region) { return count_from(region, 0); }

 private:
  std::uint64_t count_from(const Region& region, int placed);

  Pages pages_;
  Simd simd_;
  std::function<void()> check_in_;
};

}  // namespace nqueens::counting
