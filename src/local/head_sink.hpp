// Where the head of a board goes: its first columns, which never change once placed and so need not be held.
#pragma once

#include <span>

#include "nqueens/board.hpp"
#include "run/memory.hpp"

namespace nqueens {

// The head comes in pieces, each of which waits in a numbered slot between the two calls.
class HeadSink {
 public:
  static constexpr std::size_t kSlots = 32;

  virtual ~HeadSink() = default;

  // Before the first piece, once the search has taken its own memory. There are at most `most_columns`.
  virtual void expect(Size /*most_columns*/) {}
  // On any thread, beside calls for other slots: the place for slow work, such as making digits.
  virtual void prepare(std::size_t /*slot*/, std::span<const Row> /*rows*/) {}
  // On the caller's thread, in the order of the columns.
  virtual void deliver(std::size_t /*slot*/, std::span<const Row> /*rows*/) {}
};

// Puts a whole board together. It is on the account of `memory` from when it is first needed.
class RowCollector : public HeadSink {
 public:
  RowCollector(Size n, Memory& memory) : n_(n), memory_(memory) {}
  RowCollector(const RowCollector&) = delete;
  RowCollector& operator=(const RowCollector&) = delete;
  ~RowCollector() override { memory_.give_back(counted_bytes_); }

  void expect(Size /*most_columns*/) override {
    if (counted_bytes_ > 0) return;
    memory_.take(n_ * sizeof(Row));
    counted_bytes_ = n_ * sizeof(Row);
    board_.reserve(n_);
  }

  void deliver(std::size_t /*slot*/, std::span<const Row> rows) override { head_columns_ = with_tail(rows).size(); }

  // The head so far, followed by these rows.
  Board& with_tail(std::span<const Row> rows) {
    expect(n_);
    board_.resize(head_columns_);
    board_.insert(board_.end(), rows.begin(), rows.end());
    return board_;
  }

 private:
  Size n_, head_columns_ = 0, counted_bytes_ = 0;
  Memory& memory_;
  Board board_;
};

}  // namespace nqueens
