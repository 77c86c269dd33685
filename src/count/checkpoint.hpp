// How far a count has come, and that as text. docs/counting.md gives the format, which is kept for good.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "count/units.hpp"

namespace nqueens::counting {

struct Job {
  bool operator==(const Job&) const = default;

  int n = 0;
  Shard shard;
};

// "n = 20", or "n = 20, shard 3/8".
std::string describe(const Job& job);

struct Checkpoint {
  bool operator==(const Checkpoint&) const = default;

  // Adds to `done`. Throws std::logic_error if a unit is there already.
  void mark_done(Range range);
  std::uint64_t units_done() const;

  Job job;
  std::vector<Range> done;  // in order, with a gap between any two
  std::uint64_t solutions = 0;
  std::uint64_t cpu_milliseconds = 0;
};

std::string encode(const Checkpoint& checkpoint);

// Throws InputError, starting with the file's `name`.
Checkpoint decode(std::string_view text, std::string_view name);

}  // namespace nqueens::counting
