// nqueens compare: searches side by side, over sizes and seeds.
#include "study/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "draw/report.hpp"
#include "local/searches.hpp"
#include "study/comparison_text.hpp"
#include "words/format.hpp"
#include "words/parse.hpp"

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

// Quoted for a shell, if it needs to be.
std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("+,-.:=_").find(letter) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + '\'';
}

// With every option that shapes the study, and none that names a file or a format.
std::string repeating_command(const Arguments& arguments, const Study& study) {
  std::string command = "nqueens compare";
  for (const Option& option : compare_command().options) {
    const std::optional<std::string> value = arguments.text(option.name);
    if (!value || option.value.empty() || option.name == "--html" || option.name == "--seed") continue;
    command += fmt::format(" {} {}", option.letter.empty() ? option.name : option.letter, shell_word(*value));
  }
  return fmt::format("{} --seed {}", command, study.seed);
}

Status run(const Arguments& arguments, Output& output) {
  arguments.refuse_together("--csv", "--json");
  const Study study = read_study(arguments);
  Options options = search_options(arguments);
  options.limits.seconds = options.limits.seconds.value_or(kDefaultRunSeconds);
  // Opened first, so that a bad path does not cost a whole study.
  std::optional<Output> page;
  if (const auto path = arguments.text("--html")) {
    const auto full = [](const std::string& name) {
      return std::filesystem::weakly_canonical(std::filesystem::absolute(name));
    };
    if (*path == "-" ||
        (arguments.has("--output") && !path->empty() && full(*path) == full(*arguments.text("--output")))) {
      throw InputError("--html needs a file of its own, beside the table: --html report.html");
    }
    page.emplace(*path);
  }

  const Comparison comparison = compare(study, options);
  for (const std::span<const Run> group : group_runs(comparison.runs)) {
    const auto run = std::ranges::find_if(group, [](const Run& one) { return !one.lack_of_memory.empty(); });
    if (run != group.end()) tell(fmt::format("note: {} at n = {}: {}", run->algorithm, run->n, run->lack_of_memory));
  }
  if (page && !comparison.runs.empty()) {
    page->write(draw::report_html(comparison, repeating_command(arguments, study), study.seed));
    page->finish();
  }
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
  return conclude(Outcome::interrupted, "interrupted after " + format_count(comparison.runs.size(), "run"));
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
           kJsonOption,
           {"--html", "FILE", "Also write a report with charts"}},
          {"nqueens compare -a dfs,dfs-stack,bfs -n 4..13",
           "nqueens compare -a hill-climbing,hill-climbing:sideways=100 -n 8 --runs 10000",
           "nqueens compare -a annealing,tabu -n 10,20,40 --csv -o runs.csv --html report.html"},
          run};
}

}  // namespace nqueens::app
