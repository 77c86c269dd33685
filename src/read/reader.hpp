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

// Gets the boards in order, each valid during the call. To stop early, throw.
struct Receiver {
  std::function<void(const Position&)> board;

  // Optional, and both or neither. With them, a board line of over 8 MiB (so of more than a million queens) is never
  // held: its rows come in batches, and then its size. Only at that point are they known to fit the board, so expect
  // any value; an InputError comes in place of `long_end` if one does not fit, or if the line is cut off.
  std::function<void(std::span<const Row>)> long_rows;
  std::function<void(Size n, std::uint64_t line)> long_end;
};

struct Reading {
  std::uint64_t boards = 0;        // at least 1
  std::vector<std::string> notes;  // choices made in reading that the user should hear of
  std::string format_fault;        // how the input falls short of the assignment's format, if it does
};

// Throws InputError, as "name:line: cause", if the input holds no board or one that cannot be read. Boards before
// that one may have been delivered. Board lines, bracketed boards and pictures stream; others wait for the end.
Reading read_positions(ByteSource source, std::string_view name, const ReadSettings& settings,
                       const Receiver& receiver);

// Throws InputError if two queens share a column, which a Board cannot hold.
const Board& as_board(const Position& position, std::string_view name);

// How an output's last list of rows stands to the assignment's format.
struct LastList {
  std::uint64_t line = 0;  // 0 if there is none
  bool strict = false;
  unsigned base = 0;

  // Empty if there is no fault.
  std::string format_fault(std::uint64_t last_text_line) const;
};

}  // namespace nqueens::text
