// The decisions that rest on the whole input: which sightings are boards, which base they count from, and which of
// them only repeat their neighbour as a picture.
#include "read/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "nqueens/read.hpp"
#include "read/scan.hpp"
#include "read/settle.hpp"
#include "run/memory.hpp"
#include "words/format.hpp"

namespace nqueens::text {
namespace {

// A board that waits costs some hundred bytes, however little text it took.
constexpr std::size_t kMaxWaiting = 4'000'000;

class Reader : public Witness {
 public:
  Reader(const ReadOptions& options, const ReadSettings& settings, const Receiver& receiver)
      : options_(options), name_(options.name), settings_(settings), receiver_(receiver), base_(settings.base) {}

  void sighted(Sighting& sighting) override {
    if (sighting.standing == Standing::hint && !sighting.note.empty() && sighting.shape == Shape::list)
      note(sighting.note);
    if (sighting.standing < standing_) return;
    if (sighting.standing > standing_) candidates_.clear();
    standing_ = sighting.standing;
    if (standing_ == Standing::firm) return accept(sighting);
    if (standing_ > Standing::hint) return hold(candidates_, sighting);
    if (sighting.rows.size() > hint_.rows.size() || hint_.line == 0) hint_ = std::move(sighting);
  }

  void long_rows(std::span<Row> rows) override {
    if (!streams()) {
      if (collected_.size() + rows.size() > collected_.capacity()) {
        Memory(default_memory_limit()).require(3 * sizeof(Row) * collected_.size());
      }
      collected_.insert(collected_.end(), rows.begin(), rows.end());
      return;
    }
    if (!base_) decide(0, 0);
    if (settings_.base == 1U) {
      // Row 0 must not turn into an empty column; it is refused at the end of the line.
      for (Row& row : rows) row -= Row{row != kNoQueen && row != 0};
    }
    receiver_.long_rows(rows);
  }

  void long_line_ended(Sighting& sighting, const LongLine& line) override {
    if (!streams()) {
      sighting.rows = std::move(collected_);
      collected_.clear();
      return sighted(sighting);
    }
    standing_ = Standing::firm;
    candidates_.clear();
    const Size n = line.columns;
    if (!sighting.fault.empty()) refuse(sighting.line, sighting.fault);
    check_base(sighting);
    if (settings_.size.value_or(n) != n) refuse(sighting.line, describe_wrong_size(n, *settings_.size));
    if (line.lowest < *base_) refuse(sighting.line, describe_misfit("row", line.lowest, n, *base_));
    if (line.highest >= n + *base_) refuse(sighting.line, describe_misfit("row", line.highest, n, *base_));
    last_list_ = {sighting.line, sighting.strict, *base_};
    previous_.board.clear();
    ++reading_.boards;
    receiver_.long_end(n, sighting.line);
  }

  Reading finish(const Scanned& scanned) {
    if (standing_ != Standing::lone || !scanned.has_words) {
      for (Sighting& sighting : candidates_) accept(sighting);
    }
    if (!base_) decide(0, 0);
    if (reading_.boards == 0) refuse_for_want_of_boards();
    reading_.format_fault = last_list_.format_fault(scanned.last_text_line);
    for (const std::string& note : notes_) {
      if (options_.note) options_.note(note);
    }
    return std::move(reading_);
  }

 private:
  bool streams() const { return receiver_.long_rows && !settings_.transpose; }

  [[noreturn]] void refuse(std::uint64_t line, std::string_view cause) const {
    throw ReadError(name_, {.line = line, .cause = std::string(cause)});
  }

  [[noreturn]] void refuse_for_want_of_boards() {
    if (hint_.line != 0) {
      const unsigned base = settings_.base.value_or(shown_base(hint_, settings_).value_or(0));
      if (const auto fault = settle(hint_, base, settings_, position_)) refuse(hint_.line, *fault);
    }
    throw ReadError(name_, {ReadFault::Kind::no_board, 0, "no board found",
                            "a board looks like [ 2 0 3 1 ], the row of each column's queen"});
  }

  void note(std::string text) {
    if (std::ranges::find(notes_, text) == notes_.end()) notes_.push_back(std::move(text));
  }

  void hold(Sightings& waiting, Sighting& sighting) const {
    if (waiting.size() == kMaxWaiting) {
      refuse(sighting.line, fmt::format("more than {} boards are waiting to be understood, which is the limit; "
                                        "write them as board lines, such as [ 2 0 3 1 ]",
                                        format_whole(kMaxWaiting)));
    }
    waiting.push_back(std::move(sighting));
  }

  void accept(Sighting& sighting) {
    if (!sighting.fault.empty()) refuse(sighting.line, sighting.fault);
    if (!base_) {
      if (const std::optional<unsigned> shown = shown_base(sighting, settings_)) {
        decide(*shown, sighting.line);
      } else if (has_base(sighting) || !without_base_.empty()) {
        return hold(without_base_, sighting);
      }
    }
    deliver(sighting);
  }

  void decide(unsigned base, std::uint64_t line) {
    base_ = base;
    deciding_line_ = line;
    if (base == 1) note("the rows count from 1 here, and were read so; --base 0 says otherwise");
    for (const Sighting& sighting : without_base_) deliver(sighting);
    without_base_ = {};
  }

  void check_base(const Sighting& sighting) const {
    if (settings_.base || base_ != 1U || shown_base(sighting, settings_) != 0U) return;
    refuse(sighting.line, fmt::format("this board counts from 0, but the one on line {} holds its size as a row, as if "
                                      "from 1; an input has one base, which --base sets",
                                      deciding_line_));
  }

  void deliver(const Sighting& sighting) {
    check_base(sighting);
    const unsigned base = base_.value_or(0);
    if (const auto fault = settle(sighting, base, settings_, position_)) refuse(sighting.line, *fault);
    if (!sighting.note.empty()) note(sighting.note);
    if (has_mixed_bases(sighting, base, settings_))
      note(fmt::format("the columns count from {} and the rows from {}", 1 - base, base));

    const bool picture = sighting.shape == Shape::grid;
    position_.is_picture = picture;
    (picture ? reading_.picture : reading_.listed) = position_;
    if (!picture) last_list_ = {sighting.line, sighting.strict, has_base(sighting) ? base : 0};
    // A line, its picture and the line again are one board; a second picture is another.
    const bool repeats = (picture ? !has_picture_ : after_picture_) && position_.board == previous_.board &&
                         position_.extra == previous_.extra && position_.blocked.empty();
    has_picture_ = picture || (repeats && has_picture_);
    after_picture_ = picture;
    if (repeats) return;
    ++reading_.boards;
    receiver_.board(position_);
    std::swap(position_, previous_);
  }

  const ReadOptions& options_;
  std::vector<std::string> notes_;
  std::string_view name_;
  const ReadSettings& settings_;
  const Receiver& receiver_;
  Reading reading_;

  Standing standing_ = Standing::hint;  // the highest so far
  Sightings candidates_;                // of that standing, unless it is firm
  Sighting hint_;
  std::optional<unsigned> base_;
  std::uint64_t deciding_line_ = 0;
  Sightings without_base_;
  std::vector<Row> collected_;

  Position position_;
  Position previous_;
  bool has_picture_ = false;  // of the previous board
  bool after_picture_ = false;
  LastList last_list_;
};

}  // namespace

std::string LastList::format_fault(std::uint64_t last_text_line) const {
  if (line == 0) return "there is a picture but no board line";
  if (!strict) return "the last board is not a line of \"[\", the rows with only spaces between them, and \"]\"";
  if (base == 1) return "the rows count from 1, not 0";
  return line == last_text_line ? "" : "other text follows the last board line";
}

Reading read_with(ByteSource source, const ReadOptions& options, const ReadSettings& settings,
                  const Receiver& receiver) {
  if (options.base > 1U) throw InputError("the base must be 0 or 1");
  if (options.size == Size{0}) throw InputError("the size must be at least 1");
  Reader reader(options, settings, receiver);
  return reader.finish(scan(std::move(source), settings, reader, options.max_board_bytes));
}

}  // namespace nqueens::text

namespace nqueens {

ReadError::ReadError(std::string_view name, ReadFault fault)
    : InputError(fmt::format("{}{}: {}{}{}", name, fault.line == 0 ? "" : fmt::format(":{}", fault.line), fault.cause,
                             fault.advice.empty() ? "" : "; ", fault.advice)),
      fault_(std::make_shared<const ReadFault>(std::move(fault))) {}

ByteSource source_of(std::string_view bytes) {
  return [bytes](char* buffer, std::size_t capacity) mutable {
    const std::size_t size = bytes.copy(buffer, capacity);
    bytes.remove_prefix(size);
    return size;
  };
}

Reading read_positions(const ByteSource& source, const ReadOptions& options, const Receiver& receiver) {
  return text::read_with(source, options, {options.base, options.transpose, options.size}, receiver);
}

const Board& as_board(const Position& position, std::string_view name) {
  if (position.extra.empty()) return position.board;
  const Square& second = position.extra.front();
  throw ReadError(
      name, {.line = position.line,
             .cause = fmt::format("column {} has queens in rows {} and {}, and a board line holds one to a column",
                                  second.column, position.board[second.column], second.row)});
}

std::vector<Board> read_boards(std::string_view bytes, const ReadOptions& options) {
  std::vector<Board> boards;
  read_positions(source_of(bytes), options,
                 {[&](const Position& position) { boards.push_back(as_board(position, options.name)); }});
  return boards;
}

}  // namespace nqueens
