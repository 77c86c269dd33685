// nqueens algorithms: what -a can name.
#include <fmt/format.h>

#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "nqueens/solve.hpp"

namespace nqueens::app {
namespace {

Status run_algorithms(const Arguments& /*arguments*/, Output& output) {
  constexpr std::size_t kMargin = 18;
  for (const Algorithm& algorithm : algorithms()) {
    const std::string alias = algorithm.alias.empty() ? "" : fmt::format(" Also called {}.", algorithm.alias);
    output.write(help_entry(algorithm.name, algorithm.summary + '.' + alias, kMargin));
    for (const Algorithm::Setting& setting : algorithm.settings) {
      const std::string help = fmt::format("{} (default: {})", setting.summary, setting.default_value);
      output.write(help_entry("  " + setting.name, help, kMargin));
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
  return {"algorithms",  "", "List the searches, with their settings and defaults", {}, {"nqueens algorithms"},
          run_algorithms};
}

}  // namespace nqueens::app
