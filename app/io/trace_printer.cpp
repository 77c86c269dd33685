#include "io/trace_printer.hpp"

#include <fmt/format.h>

#include <cstring>

#include "system/signals.hpp"
#include "write/board_text.hpp"
#include "write/digits.hpp"

namespace nqueens::app {
namespace {

// A long line goes out in pieces, with a look at the clock between them.
constexpr std::size_t kPieceBytes = std::size_t{1} << 20;
constexpr std::size_t kPieceRows = 32768;

// Of all the rows of a board, each with its space.
std::uint64_t line_bytes(Size n) {
  std::uint64_t bytes = 2 * n;
  for (Size power = 10; power < n; power *= 10) bytes += n - power;
  return bytes;
}

}  // namespace

TracePrinter::TracePrinter(Size n, Layout layout, Budget& budget, Output& output)
    : n_(n),
      layout_(layout),
      budget_(budget),
      output_(output),
      streams_head_(n > kMaxHeldBoard && (layout.boards || (layout.solution && !layout.picture))),
      holds_head_(has_lines() && (layout.boards || !streams_head_)),
      rows_(n, budget.memory()) {}

Trace TracePrinter::trace() {
  Observer tails;
  if (layout_.boards) tails.visited = [this](const Visit& visit) { print_line(visit.board); };
  if (layout_.considered) tails.considered = tails.visited;
  if (layout_.scores) tails.visited = [this](const Visit& visit) { print_scores(visit); };
  return {*this, tails, [this](std::span<const Row> tail, bool is_solution) { print_end(tail, is_solution); }};
}

void TracePrinter::expect(Size most_columns) {
  if (layout_.picture || layout_.keep_board) rows_.expect(most_columns);
  if (!holds_head_) return;
  try {
    head_text_.emplace(line_bytes(n_), budget_.memory());
  } catch (const OutOfMemory& error) {
    if (!streams_head_) throw;
    throw OutOfMemory(fmt::format("{} (a trace holds the text of a board, which -q does not)", error.what()));
  }
}

void TracePrinter::prepare(std::size_t slot, std::span<const Row> rows) {
  if (has_lines()) render(rows, slots_[slot]);
}

void TracePrinter::deliver(std::size_t slot, std::span<const Row> rows) {
  const std::string_view text = slots_[slot].text;
  if (layout_.picture || layout_.keep_board) rows_.deliver(slot, rows);
  if (holds_head_) {
    std::memcpy(head_text_->as<char>() + head_bytes_, text.data(), text.size());
    head_bytes_ += text.size();
  }
  if (!streams_head_ || !may_go_on()) return;
  if (!std::exchange(is_line_open_, true)) output_.write("[");
  output_.write(text);
}

std::span<char> TracePrinter::make_room(std::size_t rows, Slot& slot) {
  const std::size_t room = digits_room(rows, n_);
  if (!slot.room || slot.room->bytes() < room) slot.room.emplace(room + room / 4, budget_.memory());
  return {slot.room->as<char>(), room};
}

std::string_view TracePrinter::render(std::span<const Row> rows, Slot& slot) {
  return slot.text = write_digits(rows, make_room(rows.size(), slot), budget_.simd());
}

bool TracePrinter::may_go_on() {
  was_cut_off_ = was_cut_off_ || (n_ > kMaxHeldBoard && budget_.exhausted());
  return !was_cut_off_;
}

void TracePrinter::print_line(std::span<const Row> tail) {
  if (!may_go_on()) return;
  make_room(std::min(kPieceRows, tail.size()), tail_slot_);  // so that a lack of memory cannot leave half a line
  if (!std::exchange(is_line_open_, true)) {
    output_.write("[");
    for (std::size_t done = 0; done < head_bytes_ && may_go_on(); done += kPieceBytes) {
      const std::string_view piece(head_text_->as<char>() + done, std::min(kPieceBytes, head_bytes_ - done));
      // Only the text of a large board is on pages of its own, which nothing can reuse while they wait in a pipe.
      streams_head_ ? output_.write_lasting(piece) : output_.write(piece);
    }
  }
  for (std::size_t done = 0; done < tail.size() && may_go_on(); done += kPieceRows) {
    output_.write(render(tail.subspan(done, std::min(kPieceRows, tail.size() - done)), tail_slot_));
  }
  if (was_cut_off_) return;
  output_.write(" ]\n");
  is_line_open_ = false;
  has_printed_ = true;
}

void TracePrinter::print_scores(const Visit& visit) {
  if (!std::exchange(has_printed_, true)) output_.line("step,restart,evaluations,attacks");
  const Stats& stats = visit.stats;
  output_.write(fmt::format("{},{},{},{}\n", stats.steps, stats.restarts, stats.evaluations, visit.attacks));
}

void TracePrinter::print_end(std::span<const Row> tail, bool is_solution) {
  if (layout_.picture || layout_.keep_board) board_ = &rows_.with_tail(tail);
  if (!is_solution || !layout_.solution || was_cut_off_) return;
  if (layout_.picture) {
    output_.line("Solution:");
    write_picture(*board_, [&](std::string_view line) {
      if (system::interrupted()) throw system::Interrupted{};
      output_.write(line);
    });
  }
  if (layout_.picture || !has_printed_) print_line(tail);
}

}  // namespace nqueens::app
