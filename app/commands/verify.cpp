// nqueens verify: judges the last board of an input, or all of them, as they stream past.
#include <fmt/format.h>

#include <chrono>
#include <set>

#include "board/puzzle.hpp"
#include "commands/commands.hpp"
#include "io/input.hpp"
#include "io/progress.hpp"
#include "io/puzzle_input.hpp"
#include "study/census.hpp"
#include "study/verdict_text.hpp"
#include "words/format.hpp"
#include "words/json.hpp"

namespace nqueens::app {
namespace {

// How many wrong, repeated or missing boards are named.
constexpr std::size_t kBoardsNamed = 5;

struct Judged {
  Verdict verdict;
  std::uint64_t line = 0;
  std::optional<std::string> misfit;  // with --puzzle
  text::Position position;            // with no board if it was too long to hold

  bool is_solution() const { return verdict.is_solution() && !misfit; }
};

// Takes the boards and keeps what the report needs.
class Tally {
 public:
  Tally(bool all, std::optional<Puzzle> given) : puzzle(std::move(given)), all_(all) {}

  text::Receiver receiver() {
    const auto take_board = [this](const text::Position& position) { take(position); };
    if (puzzle) return {take_board};  // a puzzle is checked against a board that is held whole
    return {take_board, [this](std::span<const Row> rows) { take_rows(rows); },
            [this](Size /*n*/, std::uint64_t line) { end_rows(line); }};
  }

  const std::optional<Puzzle> puzzle;
  std::uint64_t boards = 0;
  std::uint64_t solutions = 0;
  Judged last;
  // With --all:
  std::vector<Judged> first_wrong;
  std::set<Size> small_sizes;
  Census census;

 private:
  void take(const text::Position& position) {
    last.verdict = check(position.board, position.extra);
    if (puzzle) last.misfit = find_misfit(*puzzle, position.board);
    last.position = position;
    if (all_) fingerprint_.add(position.board);
    count_queens(position.board.size());
    record(position.line);
  }

  void take_rows(std::span<const Row> rows) {
    checker_.add(rows);
    if (all_) fingerprint_.add(rows);
    count_queens(rows.size());
  }

  void end_rows(std::uint64_t line) {
    last = {checker_.finish()};
    record(line);
  }

  void record(std::uint64_t line) {
    last.line = line;
    ++boards;
    solutions += last.is_solution() ? 1 : 0;
    if (!all_) return;
    if (const Size n = puzzle ? puzzle->n : last.verdict.n; n <= Census::kMaxSearched) small_sizes.insert(n);
    if (last.is_solution()) {
      census.add(fingerprint_, line);
    } else if (first_wrong.size() < kBoardsNamed) {
      first_wrong.push_back({last.verdict, line, last.misfit});
    }
    fingerprint_ = {};
  }

  void count_queens(Size queens) {
    constexpr Size kQueensBetweenReports = 1 << 25;
    queens_ += queens;
    if (queens_ % kQueensBetweenReports >= queens) return;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start_;
    show_progress({.unit = "queens checked", .done = queens_, .seconds = taken.count()});
  }

  bool all_;
  StreamChecker checker_;
  Fingerprint fingerprint_;
  Size queens_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// The findings, both ways, so that the two forms cannot disagree.
struct Report {
  bool passed = true;
  std::string text;
  Json::Members json;

  void say(std::string_view line) { (text += line) += '\n'; }
  void say_more(std::uint64_t total, std::uint64_t named) {
    if (total > named) say(fmt::format("  and {} more", format_whole(total - named)));
  }
};

void report_last(const Tally& tally, Report& report) {
  const Verdict& verdict = tally.last.verdict;
  const std::string subject = tally.boards == 1 ? "It" : fmt::format("The last, on line {},", tally.last.line);
  if (tally.last.is_solution()) {
    return report.say(
        fmt::format("{} is a solution for n = {}{}.", subject, verdict.n, tally.puzzle ? ", and fits the puzzle" : ""));
  }
  report.passed = false;
  if (tally.last.misfit) report.say(fmt::format("{} does not fit the puzzle: {}.", subject, *tally.last.misfit));
  if (verdict.is_solution()) return;
  report.say(fmt::format("{} is not a solution for n = {}: it has {}.", subject, verdict.n, format_faults(verdict)));
  for (const Attack& attack : verdict.first_attacks) report.say("  " + format_attack(attack));
  report.say_more(verdict.attacks, verdict.first_attacks.size());
  if (verdict.attacks == 0 || tally.last.position.board.empty()) return;
  if (const std::string picture = draw_attacked(tally.last.position); !picture.empty()) {
    report.say(picture + "X is an attacked queen. Rows and columns count from 0, from the top left.");
  }
}

void report_wrong(const Tally& tally, Report& report) {
  const std::uint64_t wrong = tally.boards - tally.solutions;
  if (wrong == 0) return report.say(tally.boards == 1 ? "It is a solution." : "Each is a solution.");
  report.passed = false;
  report.say(fmt::format("{} {}:", format_whole(wrong), wrong == 1 ? "is not a solution" : "are not solutions"));
  for (const Judged& board : tally.first_wrong) {
    if (board.misfit) report.say(fmt::format("  line {} does not fit the puzzle: {}", board.line, *board.misfit));
    if (board.verdict.is_solution()) continue;
    const std::vector<Attack>& attacks = board.verdict.first_attacks;
    report.say(fmt::format("  line {} has {}{}", board.line, format_faults(board.verdict),
                           attacks.empty() ? "" : ": " + format_attack(attacks[0])));
  }
  report.say_more(wrong, tally.first_wrong.size());
}

void report_repeats(Census& census, Report& report) {
  const std::vector<Census::Repeat> repeats = census.repeats();
  report.json.emplace_back("repeated", repeats.size());
  if (repeats.empty()) return;
  report.passed = false;
  report.say(fmt::format("{} repeated:", repeats.size() == 1 ? "1 is" : format_whole(repeats.size()) + " are"));
  for (const Census::Repeat& repeat : std::span(repeats).first(std::min(kBoardsNamed, repeats.size()))) {
    report.say(fmt::format("  line {} repeats line {}", repeat.line, repeat.first_line));
  }
  report.say_more(repeats.size(), kBoardsNamed);
}

void report_missing(Tally& tally, Report& report) {
  std::optional<std::uint64_t> missing_in_all;
  for (const Size n : tally.small_sizes) {
    std::vector<Board> solutions = all_solutions(n);
    std::erase_if(solutions, [&](const Board& board) { return tally.puzzle && find_misfit(*tally.puzzle, board); });
    const std::string whole = tally.puzzle ? "the puzzle" : fmt::format("n = {}", n);
    const std::vector<Board> missing = tally.census.missing(solutions);
    missing_in_all = missing_in_all.value_or(0) + missing.size();
    if (missing.empty()) {
      if (!solutions.empty())
        report.say(fmt::format("The list is complete: {} has {}.", whole, format_count(solutions.size(), "solution")));
      continue;
    }
    report.say(fmt::format("Of the {} for {}, {} {} missing:", format_count(solutions.size(), "solution"), whole,
                           format_whole(missing.size()), missing.size() == 1 ? "is" : "are"));
    for (const Board& board : std::span(missing).first(std::min(kBoardsNamed, missing.size())))
      report.say("  " + to_string(board));
    report.say_more(missing.size(), kBoardsNamed);
  }
  report.json.emplace_back("missing", missing_in_all);
}

void report_format(const std::string& fault, Report& report) {
  report.json.emplace_back("format_fault", fault.empty() ? Json() : Json(fault));
  if (fault.empty()) return;
  report.passed = false;
  report.say(fmt::format("The format is wrong: {}.", fault));
}

Status verify(const Arguments& arguments, Output& output) {
  const text::ReadSettings settings = reading_settings(arguments);
  Tally tally(arguments.has("--all"), puzzle_option(arguments));
  Input input(arguments);
  const text::Reading reading = input.read_boards(settings, tally.receiver());

  Report report{.json = {{"n", tally.last.verdict.n},
                         {"boards", tally.boards},
                         {"solutions", tally.solutions},
                         {"attacks", tally.last.verdict.attacks}}};
  if (tally.puzzle) report.json.emplace_back("misfit", tally.last.misfit);
  report.say(fmt::format("Read {} board{}.", tally.boards, tally.boards == 1 ? "" : "s"));
  if (arguments.has("--all")) {
    report_wrong(tally, report);
    report_repeats(tally.census, report);
    report_missing(tally, report);
  } else {
    report_last(tally, report);
  }
  if (arguments.has("--strict")) report_format(reading.format_fault, report);
  output.write(arguments.has("--json") ? Json::object(report.json).text() + '\n' : report.text);
  return report.passed ? Status::done : Status::no;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "[FILE]",
          "Check whether the last board in a file is a solution",
          with_reading_options(
              {{"--all", "", "Each board must be a solution, and none may come twice"},
               {"--strict", "", "The last line that is not a picture must be a board line"},
               {"--puzzle", "FILE", "A solution must also keep this puzzle's queens and avoid what it blocks"},
               kFirstOption,
               kJsonOption}),
          {"nqueens verify answer.txt", "python3 my_queens.py 25 | nqueens verify --strict",
           "nqueens list 8 | nqueens verify --all"},
          verify};
}

}  // namespace nqueens::app
