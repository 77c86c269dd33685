// Adds up the shards of a count, and only if they make the whole of it.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace nqueens::counting {

struct Merged {
  int n;
  std::uint64_t solutions;
  double cpu_seconds;
};

// Takes at least one path. Throws InputError if a shard is missing, repeated, unfinished, damaged or of another job.
Merged merge_checkpoints(std::span<const std::string> paths);

}  // namespace nqueens::counting
