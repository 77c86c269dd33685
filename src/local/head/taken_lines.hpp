// The rows and diagonals that hold a queen: a bit each, so five bits a queen.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "nqueens/board.hpp"
#include "run/memory.hpp"

namespace nqueens {

static_assert(std::endian::native == std::endian::little, "bits are read a word at a time from any byte");

// Square (c, r) is on bit r of `rows()`, bit r + c of `sums()` and bit r - c of `differences()`. Each has a margin at
// both ends that may be read and written, and the rows there count as taken.
class TakenLines {
 public:
  using Line = std::uint64_t;  // the place of its bit among all

  static std::uint64_t bytes_for(Size n) { return 5 * bytes_of(n) + 6 * margin_for(n); }

  TakenLines(Size n, Memory& memory)
      : pages_(bytes_for(n), memory),
        bits_(pages_.as<std::uint8_t>()),
        rows_(margin_for(n)),
        sums_(rows_ + bytes_of(n) + 2 * margin_for(n)),
        differences_(sums_ + 3 * bytes_of(n) + 2 * margin_for(n)) {
    std::fill(bits_, rows(), 0xff);
    std::fill(rows() + n / 8, rows() + bytes_of(n) + margin_for(n), 0xff);
    rows()[n / 8] <<= n % 8;
  }

  std::uint8_t* rows() const { return bits_ + rows_; }
  std::uint8_t* sums() const { return bits_ + sums_; }
  std::uint8_t* differences() const { return bits_ + differences_; }

  // The 64 rows from `first`, a multiple of 8.
  std::uint64_t row_word(Row first) const {
    std::uint64_t word = 0;
    std::memcpy(&word, rows() + first / 8, sizeof word);
    return word;
  }

  Line row(Row index) const { return 8 * rows_ + index; }
  std::array<Line, 2> diagonals(Size column, Row index) const {
    return {8 * sums_ + index + column, 8 * differences_ + index - column};
  }
  bool test(Line line) const { return (bits_[line / 8] >> line % 8 & 1) != 0; }
  void prefetch(Size column, Row index) const {
    for (const Line line : diagonals(column, index)) __builtin_prefetch(bits_ + line / 8);
  }
  void flip(Line line) { bits_[line / 8] ^= 1 << line % 8; }

 private:
  static Size bytes_of(Size bits) { return (bits + 511) / 512 * 64; }
  // Room for a sweep's last chunk to run over the edge, and for the next to be prefetched.
  static Size margin_for(Size n) { return bytes_of(std::min<Size>(n, 1 << 17)); }

  Pages pages_;
  std::uint8_t* bits_;
  Size rows_, sums_, differences_;
};

}  // namespace nqueens
