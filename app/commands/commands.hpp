// Every command of the nqueens program, each defined in the file of its name.
#pragma once

#include <vector>

#include "cli/command.hpp"

namespace nqueens::app {

Command solve_command();
Command list_command();
Command compare_command();
Command algorithms_command();
Command count_command();
Command merge_command();
Command audit_command();
Command complete_command();
Command verify_command();
Command convert_command();
Command grade_command();
Command draw_command();

// In the order of --help.
inline std::vector<Command> all_commands() {
  return {solve_command(), algorithms_command(), list_command(),   compare_command(), count_command(), merge_command(),
          audit_command(), complete_command(),   verify_command(), convert_command(), grade_command(), draw_command()};
}

}  // namespace nqueens::app
