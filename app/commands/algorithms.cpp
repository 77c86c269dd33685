// nqueens algorithms: what -a can name.
#include <fmt/format.h>

#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "nqueens/solve.hpp"

namespace nqueens::app {
namespace {

Status run(const Arguments& /*arguments*/, Output& output) {
  constexpr std::size_t kMargin = 18;
  for (const Algorithm& algorithm : algorithms()) {
    output.write(help_entry(algorithm.name, algorithm.summary + '.', kMargin));
    for (const auto& [name, default_value, summary] : algorithm.settings) {
      output.write(help_entry("  " + name, fmt::format("{} (default: {})", summary, default_value), kMargin));
    }
    output.line("");
  }
  output.write(
      "Settings follow the name: -a hill-climbing:sideways=100:restarts=5\n"
      "Local searches joined by + make a hybrid: -a hill-climbing+tabu\n");
  return Status::done;
}

}  // namespace

Command algorithms_command() {
  return {"algorithms", "", "List the searches, with their settings and defaults", {}, {"nqueens algorithms"}, run};
}

}  // namespace nqueens::app
