// A trace as a page that plays it.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "draw/narrator.hpp"
#include "draw/reel.hpp"
#include "nqueens/complete.hpp"

namespace nqueens::draw {

// Takes a trace of any length, a board at a time.
class Replay {
 public:
  // Following a trace takes about 100 bytes a column.
  static constexpr Size kMaxReplaySize = 10'000'000;

  // The puzzle is empty, or of size n.
  explicit Replay(Size n, const Puzzle& puzzle = {});

  // Of size n, with rows that fit it.
  void add(std::span<const Row> board) { narrator_.add(board); }
  Size n() const { return n_; }

  // Call it once, after at least one board. `source` names the trace, or is empty.
  std::string html(std::string_view source);

 private:
  Size n_;
  std::string backdrop_;
  Json given_;
  Reel reel_;
  Narrator narrator_{reel_};
};

}  // namespace nqueens::draw
