// Each job turns a request into one or two calls of the public API, and their results into a reply.
#include "jobs.hpp"

#include <map>
#include <vector>

#include "host.hpp"
#include "nqueens/compare.hpp"
#include "nqueens/complete.hpp"
#include "nqueens/count.hpp"
#include "nqueens/draw.hpp"
#include "nqueens/queens.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/trace.hpp"
#include "nqueens/verify.hpp"
#include "nqueens/watch.hpp"

namespace nqueens::playground {
namespace {

using nlohmann::json;

// The page writes -1 for a column with no queen, which is kNoQueen as a signed number.
Board board_from(const json& rows) {
  Board board;
  for (const json& row : rows) board.push_back(static_cast<Row>(row.get<std::int64_t>()));
  return board;
}

Options options_from(const json& request) {
  Options options{.algorithm = request.value("algorithm", ""), .threads = 1};
  // JavaScript would round a seed above 2^53, so it comes as text.
  if (request.contains("seed")) options.seed = std::stoull(request.at("seed").get<std::string>());
  if (request.contains("seconds")) options.limits.seconds = request.at("seconds").get<double>();
  options.limits.memory_bytes = request.at("memory").get<std::uint64_t>();
  options.progress = [](const Progress& progress) {
    output("progress")(format_json({{"unit", progress.unit}, {"done", progress.done}, {"total", progress.total}}));
  };
  return options;
}

ReadOptions reading_from(const json& request) {
  ReadOptions reading{.transpose = request.value("transpose", false),
                      .name = request.value("name", "input"),
                      .queen = request.value("queen", "")};
  if (request.contains("base")) reading.base = request.at("base").get<unsigned>();
  // The page labels each of these options with its flag, so the same advice serves there and on the command line.
  reading.format_option = [](std::string_view option, std::string_view value) {
    return "--" + std::string(option) + (value.empty() ? "" : " " + std::string(value));
  };
  return reading;
}

VerifyOptions verifying_from(const json& request) {
  return {.read = reading_from(request), .all = request.value("all", false), .strict = request.value("strict", false)};
}

// The blocked squares, with no queens yet.
Puzzle blocks_from(const json& request) {
  Puzzle puzzle{.n = request.at("board").size()};
  for (const json& square : request.at("blocked")) {
    puzzle.blocked.push_back({.row = square.at(1).get<Size>(), .column = square.at(0).get<Size>()});
  }
  return puzzle;
}

Puzzle puzzle_from(const json& request) {
  Puzzle puzzle = blocks_from(request);
  const Board board = board_from(request.at("board"));
  for (Size column = 0; column < board.size(); ++column) {
    if (board[column] != kNoQueen) puzzle.queens.push_back({.row = board[column], .column = column});
  }
  return puzzle;
}

template <typename ResultOrCount>
json ending_of(const ResultOrCount& result) {
  return {{"outcome", to_string(result.outcome)},
          {"limit", to_string(result.limit)},
          {"reason", result.reason},
          {"seconds", result.stats.seconds}};
}

json reply_with(const Count& count) {
  json reply = ending_of(count);
  reply["solutions"] = count.total().decimal();
  return reply;
}

void write_replay(Replay& replay) {
  output("replay.json")(replay.json());
  output("replay.html")(replay.html());
}

json describe(const json& /*request*/) {
  json searches = json::array();
  for (const Algorithm& algorithm : algorithms()) {
    json settings = json::array();
    for (const Algorithm::Setting& setting : algorithm.settings) {
      settings.push_back({{"name", setting.name},
                          {"preset", setting.default_value},
                          {"summary", setting.summary},
                          {"choices", setting.choices}});
    }
    using Kind = Algorithm::Kind;
    const char* kind = algorithm.kind == Kind::local ? "local" : algorithm.kind == Kind::tree ? "tree" : "formula";
    searches.push_back({{"name", algorithm.name},
                        {"alias", algorithm.alias},
                        {"summary", algorithm.summary},
                        {"kind", kind},
                        {"settings", settings}});
  }
  return {{"version", version()}, {"searches", searches}, {"maxCostsSize", kMaxCostsSize}};
}

json judge(const json& request) {
  const Board board = board_from(request.at("board"));
  const Puzzle blocks = blocks_from(request);
  Replay replay({.puzzle = blocks});
  replay.add(board);
  output("replay.json")(replay.json());
  const Verdict verdict = check(board, blocks);
  return {{"attacks", verdict.attacks},
          {"solved", verdict.is_solution()},
          {"firstAttack", verdict.first_attacks.empty() ? "" : format_attack(verdict.first_attacks.front())},
          {"costs", costs(board)}};
}

json complete_one(const json& request) {
  const Result result = complete(puzzle_from(request), options_from(request));
  json reply = ending_of(result);
  reply["board"] = result.board;
  return reply;
}

json count_completions(const json& request) {
  return reply_with(completions(puzzle_from(request), {}, options_from(request)));
}

json watch(const json& request) {
  const auto n = request.at("n").get<Size>();
  const Options options = options_from(request);
  Replay replay({.costs = request.at("costs").get<bool>()});
  const EventSink recorder = replay.events();
  Board first;
  const auto record = [&](const Event& event) {
    if (event.kind == EventKind::start) first.assign(event.board.begin(), event.board.end());
    recorder.event(event);
  };
  const EventSink events{recorder.header, record, request.at("candidates").get<bool>()};
  json reply = request.at("all").get<bool>()
                   ? ending_of(watch_list(n, events, options))
                   : ending_of(watch_solve(n, events, options, {.board = board_from(request.at("start"))}));
  reply["first"] = first;
  write_replay(replay);
  return reply;
}

// A browser's clock ticks only every 0.1 to 1 ms, so most runs on small boards would take no time at all. The library
// repeats a short tree search by itself, and this does the same for a local one.
void time_short_runs(Comparison& comparison, const Options& study_options) {
  constexpr double kMinSeconds = 0.0005;
  constexpr int kMaxRepeats = 2000;  // for n = 2, say, which is answered with no search and so in no time
  std::uint64_t done = 0;
  for (StudyBatch& batch : comparison.batches) {
    study_options.progress({.unit = "rows of the table timed", .done = done++, .total = comparison.batches.size()});
    if (batch.kind != StudyBatch::Kind::local) continue;
    for (StudyRun& run : batch.runs) {
      if (run.limit != Limit::none && run.limit != Limit::steps) continue;
      const Options options{
          .algorithm = batch.algorithm, .seed = run.seed, .limits = study_options.limits, .threads = 1};
      double seconds = run.stats.seconds;
      int repeats = 1;
      for (; seconds < kMinSeconds && repeats < kMaxRepeats; ++repeats)
        seconds += solve(batch.n, options).stats.seconds;
      run.cpu_seconds = run.stats.seconds = seconds / repeats;
    }
  }
  comparison.notes.emplace_back(
      "A browser's clock is coarse, so a run shorter than 0.5 ms was repeated for that long, and its time is rough.");
}

json study(const json& request) {
  Study plan{.sizes = request.at("sizes").get<std::vector<Size>>()};
  for (const json& name : request.at("searches")) plan.searches.push_back({.name = name.get<std::string>()});
  if (request.contains("runs")) plan.runs = request.at("runs").get<std::uint64_t>();
  const Options options = options_from(request);
  Comparison comparison = compare(plan, options);
  time_short_runs(comparison, options);
  const auto command = request.at("command").get<std::string>();
  write_report_data(comparison, command, output("report.json"));
  write_report(comparison, command, output("report.html"));
  return json::object();
}

json verify_input(const json& request) {
  VerifyOptions options = verifying_from(request);
  std::vector<std::string> notes;
  options.read.note = [&](std::string_view note) { notes.emplace_back(note); };
  const Verification verification = verify(input("input"), options);
  return {{"passed", verification.passed},
          {"boards", verification.boards},
          {"text", to_text(verification, options)},
          {"notes", notes}};
}

json follow_input(const json& request) {
  const std::string name = request.at("rule").get<std::string>();
  const VerifyOptions options = verifying_from(request);
  const TraceVerification result = verify_trace(input("input"), name.empty() ? Rule::none : rule_named(name), options);
  return {{"passed", result.passed}, {"text", to_text(result, options)}};
}

json replay_input(const json& request) {
  const ReadOptions reading = reading_from(request);
  Replay replay({.title = reading.name});
  replay.read(input("input"), reading);
  write_replay(replay);
  return json::object();
}

json draw_input(const json& /*request*/) {
  output("board.svg")(draw_text(input("input")));
  return json::object();
}

json solve_large(const json& request) {
  const Printing only_the_answer{.trace = Printing::Trace::none};
  const auto n = request.at("n").get<Size>();
  return ending_of(print_solve(n, output("solution.txt"), only_the_answer, options_from(request)).result);
}

json count_all(const json& request) {
  const auto n = request.at("n").get<Size>();
  const Options options = options_from(request);
  return reply_with(request.at("unique").get<bool>() ? count_unique(n, options) : count(n, options));
}

}  // namespace

json run_job(const json& request) {
  const std::map<std::string, json (*)(const json&)> jobs{
      {"describe", describe},   {"judge", judge},     {"complete", complete_one}, {"completions", count_completions},
      {"watch", watch},         {"study", study},     {"verify", verify_input},   {"follow", follow_input},
      {"replay", replay_input}, {"draw", draw_input}, {"solve", solve_large},     {"count", count_all}};
  return jobs.at(request.at("job").get<std::string>())(request);
}

}  // namespace nqueens::playground
