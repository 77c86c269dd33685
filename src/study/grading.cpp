// See grading.hpp. Unlike verify, this knows the size to expect and cares only for the last board, so a fault anywhere
// before that one does no harm.
#include "study/grading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/checker.hpp"
#include "read/reader.hpp"
#include "read/scan.hpp"
#include "read/settle.hpp"
#include "study/backlog.hpp"

namespace nqueens {
namespace {

using text::Shape;
using text::Sighting;
using text::Standing;

std::string fault_of(const Verdict& verdict, Size n) {
  if (verdict.n != n) return fmt::format("the last board is of size {}", verdict.n);
  return verdict.is_solution() ? "" : "the last board has " + format_faults(verdict);
}

class Examiner : public text::Witness {
 public:
  explicit Examiner(Size n) : n_(n) {}

  void sighted(Sighting& sighting) override {
    // A board line counts from whichever base fits, like any other list.
    const bool exact = sighting.shape == Shape::line;
    if (exact) sighting.shape = Shape::list;
    if (sighting.shape == Shape::grid && sighting.standing == Standing::firm && !sighting.rows.empty())
      picture_ = sighting;
    if (sighting.standing < standing_) return;
    if (!exact && !is_board(sighting)) {
      if (sighting.standing == Standing::firm && !sighting.fault.empty()) unread_ = sighting.fault;
      return;
    }
    if (sighting.standing > standing_) list_.reset();
    standing_ = sighting.standing;
    ends_in_picture_ = sighting.shape == Shape::grid;
    (ends_in_picture_ ? last_grid_ : list_) = std::move(sighting);
    if (!ends_in_picture_) long_fault_.reset();
  }

  void long_rows(std::span<Row> rows) override {
    // Checking stops once the line is too long or too high to pass, which bounds the memory.
    long_columns_ += rows.size();
    hopeless_ = hopeless_ || long_columns_ > n_ || std::ranges::any_of(rows, [&](Row row) { return row + 1 > n_ + 1; });
    if (!hopeless_) checker_.add(rows);
  }

  void long_line_ended(Sighting& sighting, const text::LongLine& line) override {
    Verdict verdict = checker_.finish();
    verdict.n = line.columns;
    long_columns_ = 0;
    hopeless_ = false;
    long_base_ = line.lowest > 0 && line.highest == n_ ? 1 : 0;
    long_fault_ = sighting.fault.empty() ? fault_of(verdict, n_) : sighting.fault;
    if (sighting.fault.empty() && line.columns == n_ && line.highest >= n_ + long_base_) {
      long_fault_ = text::describe_misfit("row", line.highest, n_, 0);
    }
    standing_ = Standing::firm;
    ends_in_picture_ = false;
    list_ = std::move(sighting);
  }

  Answer finish(const text::Scanned& scanned) {
    if (!list_ && !last_grid_)
      return {unread_.empty() ? "it printed no board" : "it printed no board that can be read: " + unread_};
    Answer answer;
    Position listed;
    Position drawn;
    std::optional<std::string> list_fault = long_fault_;
    if (list_ && !long_fault_) list_fault = judge(*list_, listed);
    answer.fault = ends_in_picture_ ? judge(*last_grid_, drawn) : *list_fault;
    if (ends_in_picture_ && !answer.fault.empty()) answer.fault += " (as the picture shows it)";

    text::LastList last;
    if (list_) last = {list_->line, list_->strict, long_fault_ ? long_base_ : base_of(*list_)};
    answer.format_fault = last.format_fault(scanned.last_text_line);
    if (picture_) answer.picture = judge_picture(ends_in_picture_ && list_fault != "" ? nullptr : &listed.board);
    return answer;
  }

 private:
  static unsigned base_of(const Sighting& sighting) { return text::shown_base(sighting, {}).value_or(0); }

  // Numbers of another count than n are a board only if they could be read as one; otherwise they are statistics.
  bool is_board(const Sighting& sighting) {
    if (sighting.shape == Shape::grid)
      return sighting.fault.empty() && (sighting.standing == Standing::firm || sighting.size == n_);
    if (sighting.standing == Standing::hint) return false;
    if (sighting.rows.size() == n_) return true;
    if (sighting.standing < Standing::bare || sighting.standing == Standing::named) return false;
    if (standing_ == sighting.standing && standing_ != Standing::firm) return false;
    return sighting.cut_off || !text::settle(sighting, base_of(sighting), {}, scratch_);
  }

  std::string judge(const Sighting& sighting, Position& position) const {
    const std::optional<std::string> fault = text::settle(sighting, base_of(sighting), {}, position);
    if (!fault) return fault_of(check_queens(position.board, position.extra), n_);
    position.board.clear();
    // Advice on options is for verify; grade has none of them.
    return fault->substr(0, fault->find("; if "));
  }

  // A right picture shows a solution, and the same one as the line if that is the answer too.
  Picture judge_picture(const Board* answer) const {
    Position drawn;
    if (!judge(*picture_, drawn).empty()) return Picture::wrong;
    if (answer == nullptr || drawn.board == *answer) return Picture::right;
    text::settle(*picture_, 0, {.transpose = true}, drawn);
    return drawn.board == *answer ? Picture::transposed : Picture::wrong;
  }

  Size n_;
  Standing standing_ = Standing::hint;  // the highest of any board so far
  std::optional<Sighting> list_;        // the last board that is not a picture
  std::optional<Sighting> last_grid_;   // the last board that is one
  std::optional<Sighting> picture_;     // the last picture, even if it is broken
  bool ends_in_picture_ = false;
  std::string unread_;
  Position scratch_;

  StreamChecker checker_;
  Size long_columns_ = 0;
  bool hopeless_ = false;
  std::optional<std::string> long_fault_;  // set if `list_` was a long line
  unsigned long_base_ = 0;
};

}  // namespace

Answer judge_output(text::ByteSource output, Size n) {
  Backlog backlog(std::move(output), n);
  Examiner examiner(n);
  const auto rest = [&](char* buffer, std::size_t capacity) { return backlog.read(buffer, capacity); };
  // Reading a passage takes several times its own memory.
  const std::size_t longest_passage = std::min(2 * room_for_board(n), default_memory_limit() / 16);
  return examiner.finish(text::scan(rest, {.size = n}, examiner, longest_passage));
}

void Ladder::record(bool passed, bool out_of_time) {
  if (passed) score_ = n_;
  failures_in_a_row_ = passed ? 0 : failures_in_a_row_ + 1;
  if (out_of_time) {
    reason_ = "time";
  } else if (failures_in_a_row_ == kMaxFailuresInARow) {
    reason_ = "failures";
  } else if (n_ = doubles_ ? 2 * n_ : n_ + 1; n_ > to_) {
    reason_ = "cap";
  }
}

}  // namespace nqueens
