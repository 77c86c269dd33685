// The text of --help.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace nqueens::app {

std::string program_help(std::span<const Command> commands);
std::string command_help(const Command& command, std::string_view invocation);

// "-a, --algorithm SPEC"
std::string format_option(const Option& option);

// An indented term, and beside it a text wrapped to fit 80 columns that starts at column `margin`.
std::string help_entry(std::string_view term, std::string_view text, std::size_t margin);

}  // namespace nqueens::app
