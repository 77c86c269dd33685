// nqueens compare: searches side by side, over sizes and seeds.
#include "study/compare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "commands.hpp"
#include "local/searches.hpp"
#include "run/words.hpp"
#include "search_options.hpp"
#include "study/comparison_text.hpp"

namespace nqueens::app {
namespace {

constexpr double kDefaultRunSeconds = 10;

Study read_study(const Arguments& arguments) {
  Study study{.sizes = parse_sizes(arguments.text("--sizes").value_or("8"), "-n", 1, kMaxSize),
              .runs = arguments.whole("--runs", 1),
              .seed = arguments.whole("--seed").value_or(fresh_seed())};
  if (const auto specs = arguments.text("--algorithm")) {
    for (const std::string_view spec : split(*specs, ',')) study.algorithms.emplace_back(spec);
  } else {
    for (const LocalSearch& search : local_searches()) study.algorithms.emplace_back(search.name);
  }
  return study;
}

void print_tables(const Study& study, std::span<const Run> runs, Output& output) {
  for (const Table& table : summarise(runs)) output.write((output.empty() ? "" : "\n") + to_text(table));
  if (std::ranges::all_of(runs, &Run::is_blind)) return;
  output.line(fmt::format("\nMeans, but for the peak of memory. Repeat with --seed {}", study.seed));
}

Status run(const Arguments& arguments, Output& output) {
  arguments.refuse_together("--csv", "--json");
  const Study study = read_study(arguments);
  Options options = search_options(arguments);
  options.limits.seconds = options.limits.seconds.value_or(kDefaultRunSeconds);

  const Comparison comparison = compare(study, options);
  if (arguments.has("--csv")) {
    output.write(to_csv(comparison.runs));
  } else if (arguments.has("--json")) {
    output.line(Json::object({{"runs", to_json(comparison.runs)}}).text());
  } else {
    print_tables(study, comparison.runs, output);
  }
  if (!comparison.was_interrupted) return Status::done;
  if (comparison.runs.empty()) output.abandon();
  output.flush();
  return conclude(Outcome::interrupted, "interrupted after " + spell_count(comparison.runs.size(), "run"));
}

}  // namespace

Command compare_command() {
  return {"compare",
          "",
          "Compare searches by success, work, time and memory",
          {{"--algorithm", "SPEC,SPEC", "The searches (default: every local search)", "-a"},
           {"--sizes", "SIZES", "Such as 8,16 or 4..12 (default: 8)", "-n"},
           {"--runs", "K", "Runs of each search at each size (default: 100, or 1 for a blind search)"},
           kSeedOption,
           {"--max-steps", "K", "End each run after K steps"},
           {"--max-evaluations", "K", "End each run after it has scored K candidates"},
           {"--time-limit", "SECONDS", "End each run after this long (default: 10)"},
           kMemoryLimitOption,
           kThreadsOption,
           {"--csv", "", "Print a row for each run in place of the table"},
           kJsonOption},
          {"nqueens compare -a dfs,dfs-stack,bfs -n 4..13",
           "nqueens compare -a hill-climbing,hill-climbing:sideways=100 -n 8 --runs 10000",
           "nqueens compare -a annealing,tabu -n 10,20,40 --csv -o runs.csv"},
          run};
}

}  // namespace nqueens::app
