// The assignment's rule: whether a program's output ends in a solution, and which size it is given next.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "nqueens/board.hpp"
#include "read/decoder.hpp"

namespace nqueens {

enum class Picture { none, right, wrong, transposed };

struct Answer {
  std::string fault;         // why the last board is not a solution of size n; empty if it is one
  std::string format_fault;  // empty if the format is the assignment's, or if there is no board
  Picture picture = Picture::none;
};

// Reads a program's whole output, in memory that depends on n alone. Whatever the bytes are, it does not refuse them.
Answer judge_output(text::ByteSource output, Size n);

class Ladder {
 public:
  Ladder(Size from, Size to, bool doubles) : n_(from), to_(to), doubles_(doubles) {}

  // The size to try now, or nothing if grading has ended.
  std::optional<Size> size() const { return reason_.empty() ? std::optional(n_) : std::nullopt; }
  void record(bool passed, bool out_of_time);

  // The largest size that passed, or 0.
  Size score() const { return score_; }
  // "time", "failures" or "cap"; empty until grading has ended.
  std::string_view reason() const { return reason_; }

  static constexpr int kMaxFailuresInARow = 3;

 private:
  Size n_;
  Size to_;
  bool doubles_;
  Size score_ = 0;
  int failures_in_a_row_ = 0;
  std::string_view reason_;
};

}  // namespace nqueens
