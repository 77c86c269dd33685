// nqueens count: the number of solutions, a shard of it, or an estimate.
#include "nqueens/count.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/count_options.hpp"
#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "count/ledger.hpp"
#include "count/sample.hpp"
#include "count/unique.hpp"
#include "run/random.hpp"
#include "words/format.hpp"
#include "words/parse.hpp"

namespace nqueens::app {
namespace {

void refuse_misfits(const Arguments& arguments, std::size_t sizes) {
  for (const std::string_view option : {"--checkpoint", "--shard", "--sample"}) {
    arguments.refuse_together(option, "--algorithm");
    if (arguments.has(option) && sizes > 1) {
      throw InputError(fmt::format("{} takes one size, not '{}'", option, arguments.operands[0]));
    }
  }
  for (const std::string_view option : {"--checkpoint", "--shard", "--unique"}) {
    arguments.refuse_together("--sample", option);
  }
  arguments.refuse_together("--shard", "--unique");
}

counting::Shard parse_shard(std::string_view text) {
  const std::vector<std::string_view> numbers = split(text, '/');
  if (numbers.size() != 2) throw InputError(fmt::format("--shard must be I/K, such as 3/8, not '{}'", text));
  const std::uint64_t parts = parse_whole(numbers[1], "K in --shard I/K", 1, counting::kMaxShards);
  return {parse_whole(numbers[0], "I in --shard I/K", 1, parts), parts};
}

Status print_estimate(Size n, const Arguments& arguments, const Options& options, Output& output) {
  const std::uint64_t samples = *arguments.whole("--sample", counting::kMinSamples, counting::kMaxSamples);
  const std::uint64_t seed = options.seed ? *options.seed : fresh_seed();
  const counting::Units units(n);
  Budget budget(options);
  const counting::Estimate found = counting::estimate(units, samples, seed, budget);
  if (found.outcome != Outcome::solved) return conclude(found.outcome, found.reason);
  if (arguments.has("--json")) {
    output.line(Json::object({{"n", n},
                              {"estimate", found.solutions},
                              {"error", found.error},
                              {"cpu_seconds", found.cpu_seconds},
                              {"seed", seed}})
                    .text());
  } else {
    output.line(fmt::format("estimate: {:.4g} solutions, standard error {:.2g} ({} from {}, seed {})", found.solutions,
                            found.error, format_count(samples, "sample"), format_count(units.size(), "unit"), seed));
    output.line(
        fmt::format("the whole count would take about {} of processor time", format_seconds(found.cpu_seconds)));
  }
  return Status::done;
}

Count count_size(Size n, std::optional<counting::Shard> shard, const Arguments& arguments, const Options& options) {
  const bool unique = arguments.has("--unique");
  if (!shard && !arguments.has("--checkpoint")) return unique ? count_unique(n, options) : count(n, options);
  const counting::Job job{static_cast<int>(n), shard.value_or(counting::Shard{})};
  Budget budget(options);
  const Count all = counting::count_job(job, checkpoint_path(arguments), budget);
  return unique ? counting::count_classes(job.n, all, budget) : all;
}

Status print_counts(std::span<const Size> sizes, const Arguments& arguments, const Options& options, Output& output) {
  const bool is_range = sizes.size() > 1 || arguments.operands[0].find("..") != std::string::npos;
  const auto shard = arguments.has("--shard") ? std::optional(parse_shard(*arguments.text("--shard"))) : std::nullopt;
  const std::string shard_name = shard ? fmt::format("{}/{}", shard->index, shard->parts) : "";
  Options remaining = options;
  std::vector<Json> counts;
  Count last;
  for (const Size n : sizes) {
    last = count_size(n, shard, arguments, remaining);
    if (last.outcome != Outcome::solved) break;
    // The time limit is for the whole range.
    if (auto& seconds = remaining.limits.seconds) seconds = std::max(0.0, *seconds - last.stats.seconds);
    counts.push_back(count_json(n, last.solutions, last.stats.seconds));
    if (arguments.has("--json")) continue;
    const std::string label = shard ? fmt::format("shard {}: ", shard_name) : is_range ? fmt::format("{} ", n) : "";
    output.line(label + std::to_string(last.solutions));
    output.flush();
  }
  if (arguments.has("--json")) {
    Json::Members members{{"counts", Json::array(counts)}};
    if (shard) members.emplace_back("shard", shard_name);
    output.line(Json::object(members).text());
  }
  if (last.outcome != Outcome::solved) output.abandon();
  // Its own reason would name only the time that was left for it.
  if (last.outcome == Outcome::limit && !counts.empty() &&
      last.stats.seconds >= remaining.limits.seconds.value_or(INFINITY)) {
    last.reason =
        fmt::format("reached the time limit of {} s at n = {}", *options.limits.seconds, sizes[counts.size()]);
  }
  return conclude(last.outcome, last.reason);
}

Status run(const Arguments& arguments, Output& output) {
  const std::vector<Size> sizes = parse_sizes(arguments.operands[0], "N", 1, counting::kMaxBoard);
  refuse_misfits(arguments, sizes.size());
  const Options options = search_options(arguments);
  return arguments.has("--sample") ? print_estimate(sizes[0], arguments, options, output)
                                   : print_counts(sizes, arguments, options, output);
}

}  // namespace

Command count_command() {
  return {.name = "count",
          .operands = "N|A..B",
          .summary = "Count the solutions, up to n = 28",
          .options = {{"--unique", "", "Count solutions that are rotations or reflections of each other as one"},
                      {"--algorithm", "SPEC", "Use dfs, dfs-stack or bfs in place of the fast counter", "-a"},
                      kCheckpointOption,
                      {"--shard", "I/K", "Count only part I of K, from 1; 'nqueens merge' adds up their checkpoints"},
                      {"--sample", "K", "Estimate the count and its cost from K random work units"},
                      {"--seed", "S", "Repeat a --sample exactly (default: random)"},
                      kThreadsOption,
                      kTimeLimitOption,
                      kCountMemoryOption,
                      kJsonOption},
          .examples = {"nqueens count 16", "nqueens count 1..14 --unique", "nqueens count 23 --sample 1000",
                       "nqueens count 21 --checkpoint 21.checkpoint",
                       "nqueens count 22 --shard 3/8 --checkpoint shard-3.checkpoint"},
          .run = run};
}

}  // namespace nqueens::app
