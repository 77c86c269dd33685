// nqueens grade: runs a program at growing sizes and scores it by the assignment's rule.
#include <fmt/format.h>

#include <array>

#include "commands/commands.hpp"
#include "read/tokenizer.hpp"
#include "study/grading.hpp"
#include "system/child.hpp"
#include "system/signals.hpp"
#include "words/json.hpp"

namespace nqueens::app {
namespace {

constexpr Size kMaxInputSize = 1'000'000'000'000;
constexpr Size kLastOfEvery = 1000;

struct Run {
  Size n = 0;
  double seconds = 0;
  bool passed = false;
  bool out_of_time = false;
  Answer answer;
  std::string crash;
};

// With the last line of its standard error. Empty if it did not crash.
std::string describe_crash(const system::Child& child) {
  const std::string& how = child.ending().failure;
  // Decoding also takes out whatever could steer the terminal.
  const std::string errors = text::decode(child.last_errors());
  const std::size_t last = errors.find_last_not_of(" \t\n");
  if (how.empty() || last == std::string::npos) return how;
  const std::size_t first = errors.rfind('\n', last) + 1;
  const std::string_view line = text::trimmed(std::string_view(errors).substr(first, last + 1 - first));
  constexpr std::size_t kLongestLine = 200;
  std::size_t size = 0;
  while (size < std::min(line.size(), kLongestLine)) size += text::character_size(line.substr(size));
  return fmt::format("{}: {}{}", how, line.substr(0, size), size < line.size() ? "..." : "");
}

Run run_once(std::vector<std::string> command, Size n, double time_limit, bool strict) {
  command.push_back(std::to_string(n));
  system::Child child(
      {.command = std::move(command), .time_limit = time_limit, .interrupt = &system::defer_ending_signals()});
  Run run{.n = n};
  const auto output = [&](char* buffer, std::size_t capacity) { return child.read(buffer, capacity); };
  try {
    run.answer = judge_output(output, n);
    run.crash = describe_crash(child);
  } catch (const system::OutOfTime&) {
    run.out_of_time = true;
    run.answer.fault = "out of time";
  }
  run.seconds = child.seconds();
  run.passed = run.answer.fault.empty() && (!strict || run.answer.format_fault.empty());
  return run;
}

std::string as_row(const Run& run) {
  constexpr std::array<std::string_view, 4> kPictures = {"none", "right", "wrong", "wrong"};
  std::string notes;
  const auto note = [&](std::string_view label, std::string_view text) {
    if (!text.empty()) notes += fmt::format("{}{}{}", notes.empty() ? "" : "; ", label, text);
  };
  note("", run.answer.fault);
  note("crashed with ", run.crash);
  note("format: ", run.answer.format_fault);
  note("", run.answer.picture == Picture::transposed ? "the picture has rows and columns swapped" : "");
  std::string row = fmt::format("{:>11}  {:<6} {:>8.3f}  {:<7}  {}", run.n, run.passed ? "pass" : "fail", run.seconds,
                                kPictures[static_cast<int>(run.answer.picture)], notes);
  row.erase(row.find_last_not_of(' ') + 1);
  return row;
}

Json as_json(const Run& run) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return Json::object({{"n", run.n},
                       {"passed", run.passed},
                       {"seconds", run.seconds},
                       {"picture", run.answer.picture == Picture::right},
                       {"fault", or_null(run.answer.fault)},
                       {"format_fault", or_null(run.answer.format_fault)},
                       {"crash", or_null(run.crash)}});
}

std::string explain(std::string_view reason, double time_limit, Size to) {
  if (reason == "time") return fmt::format("a run passed the time limit of {} s", time_limit);
  if (reason == "failures") return fmt::format("{} failures in a row", Ladder::kMaxFailuresInARow);
  return reason == "cap" ? fmt::format("reached the cap, --to {}", to) : std::string(reason);
}

Status grade(const Arguments& arguments, Output& output) {
  const bool doubles = arguments.text("--ladder") == "double";
  const bool json = arguments.has("--json");
  const double time_limit = arguments.seconds("--time-limit").value_or(120);
  const Size from = arguments.whole("--from", 1, kMaxInputSize).value_or(4);
  const Size to = arguments.whole("--to", 1, kMaxInputSize).value_or(doubles ? kMaxInputSize : kLastOfEvery);
  if (from > to) throw InputError(fmt::format("--from {} is above --to {}: raise --to", from, to));
  if (time_limit == 0) throw InputError("--time-limit must be above 0");

  Ladder ladder(from, to, doubles);
  std::vector<Json> runs;
  try {
    while (const std::optional<Size> n = ladder.size()) {
      const Run run = run_once(arguments.operands, *n, time_limit, arguments.has("--strict"));
      ladder.record(run.passed, run.out_of_time);
      if (json) {
        runs.push_back(as_json(run));
        continue;
      }
      if (output.empty()) output.line("          n  result  seconds  picture  notes");
      output.line(as_row(run));
      output.flush();
    }
  } catch (const system::Interrupted&) {
    output.abandon();
  }
  const bool finished = !ladder.reason().empty();
  const std::string_view reason = finished ? ladder.reason() : "interrupted";
  if (json) {
    output.line(Json::object({{"score", ladder.score()}, {"reason", reason}, {"runs", Json::array(runs)}}).text());
  } else {
    output.line(fmt::format("stopped: {}\nscore: {}", explain(reason, time_limit, to), ladder.score()));
  }
  return finished ? Status::done : Status::interrupted;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "-- COMMAND...",
          "Score a program by the largest n that it solves in time",
          {{"--time-limit", "SECONDS", "End each run after this long (default: 120)"},
           {"--from", "N", "The first size (default: 4)"},
           {"--to", "N", "The last size (default: 1000, or none with --ladder double)"},
           {"--ladder", "every|double", "Try every size (the default), or double it each time"},
           {"--strict", "", "A fault of format fails the run"},
           kJsonOption},
          {"nqueens grade -- python3 my_queens.py", "nqueens grade --ladder double --time-limit 10 -- nqueens -q"},
          grade};
}

}  // namespace nqueens::app
