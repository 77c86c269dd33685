// nqueens merge: the total of finished shards.
#include "count/merge.hpp"

#include "cli/count_options.hpp"
#include "cli/search_options.hpp"
#include "commands/commands.hpp"

namespace nqueens::app {
namespace {

Status run(const Arguments& arguments, Output& output) {
  for (const std::string& path : arguments.operands) protect_checkpoint(arguments, path);
  const counting::Merged merged = counting::merge_checkpoints(arguments.operands);
  const std::vector<Json> counts{count_json(merged.n, merged.solutions, merged.cpu_seconds)};
  output.line(arguments.has("--json") ? Json::object({{"counts", Json::array(counts)}}).text()
                                      : std::to_string(merged.solutions));
  return Status::done;
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .operands = "FILE...",
          .summary = "Add up the checkpoints of a count's finished shards",
          .options = {kJsonOption},
          .examples = {"nqueens merge shard-*.checkpoint"},
          .run = run};
}

}  // namespace nqueens::app
