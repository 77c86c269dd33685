#include "count/merge.hpp"

#include <fmt/format.h>

#include <map>

#include "count/checkpoint_file.hpp"
#include "nqueens/board.hpp"
#include "words/format.hpp"

namespace nqueens::counting {
namespace {

using PathsByShard = std::map<std::uint64_t, std::string_view>;

void require_finished(const Checkpoint& checkpoint, std::string_view path) {
  const Job& job = checkpoint.job;
  const std::uint64_t units = Units(job.n).of(job.shard).size();
  if (checkpoint.units_done() == units) return;
  throw InputError(fmt::format("{} is unfinished ({}: {} of {} done): run its count again to go on", path,
                               describe(job), format_whole(checkpoint.units_done()), format_count(units, "unit")));
}

void require_all(const PathsByShard& found, std::uint64_t parts) {
  constexpr std::uint64_t kMaxNamed = 10;
  const std::uint64_t missing = parts - found.size();
  if (missing == 0) return;
  std::string names;
  for (std::uint64_t index = 1, named = 0; index <= parts && named < kMaxNamed; ++index) {
    if (!found.contains(index)) names += fmt::format("{}{}/{}", named++ == 0 ? "" : ", ", index, parts);
  }
  throw InputError(fmt::format("{} missing: {}{}", missing == 1 ? "a shard is" : format_whole(missing) + " shards are",
                               names, missing > kMaxNamed ? ", ..." : ""));
}

}  // namespace

Merged merge_checkpoints(std::span<const std::string> paths) {
  Job first;
  std::uint64_t solutions = 0, cpu_milliseconds = 0;
  PathsByShard found;
  for (const std::string& path : paths) {
    const Checkpoint checkpoint = read_checkpoint(path);
    const Job& job = checkpoint.job;
    if (found.empty()) first = job;
    if (job.n != first.n || job.shard.parts != first.shard.parts) {
      throw InputError(
          fmt::format("{} ({}) is of another job than {} ({})", path, describe(job), paths.front(), describe(first)));
    }
    if (const auto [earlier, is_new] = found.emplace(job.shard.index, path); !is_new) {
      throw InputError(fmt::format("shard {}/{} is repeated, in {} and {}: give each once", job.shard.index,
                                   job.shard.parts, earlier->second, path));
    }
    require_finished(checkpoint, path);
    solutions += checkpoint.solutions;
    cpu_milliseconds += checkpoint.cpu_milliseconds;
  }
  require_all(found, first.shard.parts);
  return {first.n, solutions, static_cast<double>(cpu_milliseconds) / 1000};
}

}  // namespace nqueens::counting
