// Prints the boards of a search. The text of the head is made once, on the search's threads, and used for every line.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "io/output.hpp"
#include "local/driver.hpp"

namespace nqueens::app {

class TracePrinter : private HeadSink {
 public:
  // Up to this size nothing of a line goes out until it is whole, and --json has the board.
  static constexpr Size kMaxHeldBoard = 1'000'000;

  struct Layout {
    bool boards = false, considered = false, scores = false;
    bool solution = false, picture = false;
    bool keep_board = false;
  };

  TracePrinter(Size n, Layout layout, Budget& budget, Output& output);

  Trace trace();

  // Whether the budget ran out before all was printed.
  bool was_cut_off() const { return was_cut_off_ || is_line_open_; }
  // The last board, if the layout says to keep it and there was one.
  const Board* board() const { return board_; }

 private:
  struct Slot {
    std::optional<Pages> room;
    std::string_view text;
  };

  void expect(Size most_columns) override;
  void prepare(std::size_t slot, std::span<const Row> rows) override;
  void deliver(std::size_t slot, std::span<const Row> rows) override;

  std::span<char> make_room(std::size_t rows, Slot& slot);
  std::string_view render(std::span<const Row> rows, Slot& slot);
  bool has_lines() const { return layout_.boards || layout_.solution; }
  bool may_go_on();
  void print_line(std::span<const Row> tail);
  void print_scores(const Visit& visit);
  void print_end(std::span<const Row> tail, bool is_solution);

  Size n_;
  Layout layout_;
  Budget& budget_;
  Output& output_;
  bool streams_head_, holds_head_;
  std::array<Slot, kSlots> slots_;
  Slot tail_slot_;
  std::optional<Pages> head_text_;
  std::size_t head_bytes_ = 0;
  RowCollector rows_;
  const Board* board_ = nullptr;
  bool is_line_open_ = false, was_cut_off_ = false, has_printed_ = false;
};

}  // namespace nqueens::app
