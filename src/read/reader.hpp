// Reads the boards of an input, however they are written: what every command that takes boards calls.
// docs/reading.md gives the rules.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/decoder.hpp"
#include "read/position.hpp"

namespace nqueens::text {

Reading read_with(ByteSource source, const ReadOptions& options, const ReadSettings& settings,
                  const Receiver& receiver);

// How an output's last list of rows stands to the assignment's format.
struct LastList {
  std::uint64_t line = 0;  // 0 if there is none
  bool strict = false;
  unsigned base = 0;

  // Empty if there is no fault.
  std::string format_fault(std::uint64_t last_text_line) const;
};

}  // namespace nqueens::text
