// nqueens solve: one solution, with a line for each board on the way.
#include <fmt/format.h>

#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "io/input.hpp"
#include "io/trace_printer.hpp"
#include "search/plan.hpp"
#include "search/search.hpp"
#include "words/format.hpp"
#include "words/json.hpp"
#include "words/parse.hpp"

namespace nqueens::app {
namespace {

constexpr Size kMaxDefaultPicture = 64;
// Its picture is 200 MB.
constexpr Size kMaxPicture = 10'000;

TracePrinter::Layout choose_layout(const Arguments& arguments, Size n, const Plan& plan) {
  arguments.refuse_together("--picture", "--no-picture");
  if (arguments.has("--json")) return {.keep_board = n <= TracePrinter::kMaxHeldBoard};

  const bool is_quiet = arguments.has("--quiet");
  const std::string trace = arguments.text("--trace").value_or(is_quiet ? "none" : "boards");
  if (trace == "scores") {
    if (arguments.has("--picture")) throw InputError("--trace scores prints only CSV: drop --picture");
    if (plan.blind != nullptr) throw InputError("a blind search has no scores: choose a local search, or drop --trace");
    return {.scores = true};
  }
  if (arguments.has("--picture") && n > kMaxPicture) {
    throw InputError(
        fmt::format("--picture takes n up to {}: 'nqueens draw' shows larger boards", format_whole(kMaxPicture)));
  }
  const bool is_pictured = n <= kMaxDefaultPicture && !is_quiet && !arguments.has("--no-picture");
  return {.boards = plan.is_local() && trace != "none",
          .considered = trace == "considered",
          .solution = true,
          .picture = is_pictured || arguments.has("--picture")};
}

Json to_json(Size n, std::string_view algorithm, const Result& result, const Board* board) {
  const Stats& stats = result.stats;
  return Json::object({{"n", n},
                       {"algorithm", algorithm},
                       {"seed", result.seed},
                       {"outcome", to_string(result.outcome)},
                       {"attacks", result.attacks},
                       {"steps", stats.steps},
                       {"restarts", stats.restarts},
                       {"evaluations", stats.evaluations},
                       {"nodes", stats.nodes},
                       {"seconds", stats.seconds},
                       {"board", board != nullptr ? Json::array(*board) : Json()}});
}

std::string describe_work(Size n, std::string_view algorithm, const Result& result, const Plan& plan) {
  const Stats& stats = result.stats;
  return fmt::format("n: {}\nalgorithm: {}\nseed: {}\noutcome: {}\n", n, algorithm, result.seed,
                     to_string(result.outcome)) +
         (plan.blind != nullptr ? fmt::format("nodes: {}\n", stats.nodes)
                                : fmt::format("steps: {}\nrestarts: {}\nevaluations: {}\n", stats.steps, stats.restarts,
                                              stats.evaluations));
}

Status run(const Arguments& arguments, Output& output) {
  const Size n = parse_whole(arguments.operands[0], "N", 1, kMaxSize);
  const Board start = read_start(arguments);
  Options options = search_options(arguments);
  flush_with_progress(options, output);
  if (options.algorithm.empty()) options.algorithm = local_searches().front().name;
  const Plan plan = make_plan(options.algorithm, n);

  Budget budget(options);
  TracePrinter printer(n, choose_layout(arguments, n, plan), budget, output);
  Result result = find_solution(n, start, budget, printer.trace());
  if (printer.was_cut_off() && result.outcome == Outcome::solved) {
    result.outcome = budget.outcome();
    result.reason = budget.reason() + ", while printing the solution";
  }
  if (printer.was_cut_off() || result.outcome == Outcome::interrupted) output.abandon();

  if (arguments.has("--json")) output.line(to_json(n, options.algorithm, result, printer.board()).text());
  output.flush();
  if (arguments.has("--stats")) tell_stats(describe_work(n, options.algorithm, result, plan), result.stats);
  return conclude(result.outcome, result.reason);
}

}  // namespace

Command solve_command() {
  return {"solve",
          "N",
          "Find one solution for N queens, printing each board on the way",
          with_reading_options(
              {{"--algorithm", "SPEC", "The search and its settings (default: swap); 'nqueens algorithms' lists them",
                "-a"},
               {"--trace", "boards|considered|scores|none",
                "Print each board it stands on (the default), also those it passes over, a CSV of attacks, or nothing"},
               {"--quiet", "", "Print only the solution: --trace none --no-picture", "-q"},
               {"--picture", "", "Draw the solution (the default up to N = 64)"},
               {"--no-picture", "", "Do not draw it"},
               {"--start", "BOARD", "Start from this board line, or from the board in this file"},
               kSeedOption,
               {"--max-steps", "K", "Give up after K steps"},
               {"--max-evaluations", "K", "Give up after scoring K candidates"},
               kTimeLimitOption,
               kMemoryLimitOption,
               kThreadsOption,
               kStatsOption,
               kJsonOption}),
          {"nqueens 8", "nqueens 1e8 -q -o solution.txt", "nqueens 25 -a annealing --seed 7 --stats",
           "nqueens 4 -a hill-climbing:sideways=100 --start '[ 0 0 0 0 ]'"},
          run};
}

}  // namespace nqueens::app
