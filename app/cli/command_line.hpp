// Turns what was typed into a command's Arguments. The only user of CLI11, which is slow to compile.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace nqueens::app {

// The command's own options, then those that every command has.
std::vector<Option> all_options(const Command& command);

// Throws InputError. With --help or --version among the words, the operands are not checked.
Arguments parse(const Command& command, std::span<const std::string> words);

}  // namespace nqueens::app
