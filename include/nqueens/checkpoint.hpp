// Long counts: kept in checkpoint files, cut into shards, merged and audited. docs/counting.md explains them.
// Each function throws InputError for a bad job or file, and std::system_error if the disk fails.
#pragma once

#include <span>
#include <vector>

#include "nqueens/count.hpp"

namespace nqueens {

struct CountJob {
  Size n = 0;
  bool unique = false;  ///< Count as `count_unique` does. Not with a shard.
  /// Count only this part. Up to n = 28 the method is then "halves" unless Options::algorithm names one, so that the
  /// shards of one job agree, whichever release counted them.
  std::optional<Shard> shard;
  /// The path of a file to save progress in, about once a second. If it exists, the count goes on from it, by the
  /// method that it was begun with.
  std::optional<std::string> checkpoint;
  std::function<void(std::string_view method)> started;  ///< Called before the work, once the method is chosen.
};

struct JobResult {
  Size n = 0;
  std::string method;  ///< "colours", "halves", or the blind search that was named.
  Count count;
};

/// `count` or `count_unique`, with a checkpoint or a shard if the job has one; neither goes with a blind search. When a
/// limit or the interrupt stops it, it saves first.
JobResult count_job(const CountJob& job, const Options& options = {});

struct Merged {
  Size n = 0;
  std::string method;
  Count count;
  double cpu_seconds = 0;  ///< Of all the shards.
};

/// The total of finished shards that cover a count exactly once. The path "-" is standard input. A total that symmetry
/// rules out is an InputError too. `unique` adds a search of seconds at n = 26 and of a quarter of an hour at n = 30.
Merged merge_checkpoints(std::span<const std::string> paths, bool unique = false, const Options& options = {});

/// Who counted a piece of work. In a checkpoint of version 1 that is not known, and all three are empty.
struct Origin {
  bool operator==(const Origin&) const = default;

  std::string host, version, instructions;
};

}  // namespace nqueens
