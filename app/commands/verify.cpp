// nqueens verify: judges the last board of an input, or all of them, as they stream past.
#include "nqueens/verify.hpp"

#include "commands/commands.hpp"
#include "io/input.hpp"
#include "io/progress.hpp"
#include "io/puzzle_input.hpp"
#include "nqueens/trace.hpp"

namespace nqueens::app {
namespace {

Status run_verify(const Arguments& arguments, Output& output) {
  for (const std::string_view option : {"--all", "--puzzle"}) arguments.refuse_together("--as", option);
  VerifyOptions options{.read = reading_options(arguments),
                        .puzzle = puzzle_option(arguments),
                        .all = arguments.has("--all"),
                        .strict = arguments.has("--strict"),
                        .progress = show_progress};
  Input input(arguments);
  options.read = input.options(options.read);
  const auto report = [&](const auto& found) {
    output.write(arguments.has("--json") ? to_json(found, options) + '\n' : to_text(found, options));
    return found.passed ? Status::done : Status::no;
  };
  if (const auto rule = arguments.text("--as")) return report(verify_trace(input.source(), rule_named(*rule), options));
  if (arguments.has("--trace")) return report(verify_trace(input.source(), Rule::none, options));
  return report(verify(input.source(), options));
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "[FILE]",
      "Check whether the last board in a file is a solution",
      with_reading_options(
          {{"--all", "", "Each board must be a solution, and none may come twice"},
           {"--strict", "", "The last line that is not a picture must be a board line"},
           {"--trace", "", "Follow all the boards, and sum up their steps, restarts and jumps"},
           {"--as", "hill-climbing|first-choice|min-conflicts",
            "Follow them, and hold each step to that search's rule"},
           {"--puzzle", "FILE", "A solution must also keep this puzzle's queens and avoid what it blocks"},
           kFirstOption,
           kJsonOption}),
      {"nqueens verify answer.txt", "python3 my_queens.py 25 | nqueens verify --strict",
       "nqueens list 8 | nqueens verify --all", "python3 my_queens.py 8 | nqueens verify --trace --as hill-climbing"},
      run_verify};
}

}  // namespace nqueens::app
