// Finds everything in an input that could be a board, in one pass and in order. Exact board lines take a fast path and
// may be of any length; all other text goes to the shape readers, and is held only until they are done with it.
#pragma once

#include <cstdint>
#include <span>

#include "read/decoder.hpp"
#include "read/position.hpp"
#include "read/sighting.hpp"

namespace nqueens::text {

// A board line is handed over in parts from this length on. That of a million queens is shorter.
inline constexpr std::size_t kLongLineBytes = std::size_t{8} << 20;
// The most text that one board, or one table, may take if it is not an exact board line.
inline constexpr std::size_t kLongestPassageBytes = std::size_t{256} << 20;

struct LongLine {
  Size columns = 0;
  Row lowest = kNoQueen;  // of the rows
  Row highest = 0;
};

class Witness {
 public:
  virtual ~Witness() = default;
  // May take the sighting's contents. A limit that was passed comes as a fault, and the scan goes on.
  virtual void sighted(Sighting& sighting) = 0;
  // The next rows of a long line, as they were written.
  virtual void long_rows(std::span<Row> rows) = 0;
  // `sighting` has no rows; it gives the place and any fault.
  virtual void long_line_ended(Sighting& sighting, const LongLine& line) = 0;
};

struct Scanned {
  std::uint64_t last_text_line = 0;  // the last that is neither blank nor part of a picture
  bool has_words = false;
};

Scanned scan(ByteSource source, const ReadSettings& settings, Witness& witness,
             std::size_t longest_passage = kLongestPassageBytes);

}  // namespace nqueens::text
