// nqueens merge: the total of finished shards.
#include "cli/count_options.hpp"
#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "nqueens/checkpoint.hpp"

namespace nqueens::app {
namespace {

Status run_merge(const Arguments& arguments, Output& output) {
  const Merged merged = merge_checkpoints(arguments.operands, arguments.has("--unique"), search_options(arguments));
  if (merged.count.outcome != Outcome::solved) return conclude(merged.count.outcome, merged.count.reason);
  const std::vector<Json> counts{count_json(merged.n, merged.method, merged.count, merged.cpu_seconds)};
  output.line(arguments.has("--json") ? Json::object({{"counts", Json::array(counts)}}).text()
                                      : merged.count.total().decimal());
  return Status::done;
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .operands = "FILE...",
      .summary = "Add up the checkpoints of a count's finished shards",
      .options = {kUniqueCountOption, kThreadsOption, kJsonOption},
      .examples = {"nqueens merge shard-*.checkpoint", "nqueens merge --unique first-half third-quarter last-quarter"},
      .run = run_merge};
}

}  // namespace nqueens::app
