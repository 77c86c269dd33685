// What count, merge and nqueens-mpi share: the checkpoint option, and how counts are printed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "words/json.hpp"

namespace nqueens::app {

inline constexpr Option kCheckpointOption{"--checkpoint", "FILE",
                                          "Save progress in FILE every second, and resume from it"};
inline constexpr Option kCountMemoryOption{
    "--memory-limit", "BYTES",
    "Count more slowly rather than use more, such as 512M or 2G (default: 90% of what is free)"};

// Throws InputError if -o would replace this checkpoint.
void protect_checkpoint(const Arguments& arguments, const std::string& path);

// The value of --checkpoint, protected.
std::optional<std::string> checkpoint_path(const Arguments& arguments);

// An item of the list `counts`.
Json count_json(std::uint64_t n, std::uint64_t solutions, double seconds);

}  // namespace nqueens::app
