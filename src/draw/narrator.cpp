#include "draw/narrator.hpp"

#include <algorithm>

namespace nqueens::draw {
namespace {

// The opening ends at so many boards, or so many queens in all (32 MB).
constexpr std::size_t kOpeningBoards = 4096, kOpeningQueens = 4'000'000;
// Among generations, a jump after so many single moves is taken for a restart.
constexpr std::uint64_t kLongWalk = 64;

}  // namespace

Narrator::Narrator(Audience& audience)
    : audience_(audience), sieve_([this](std::span<const Row> board, bool is_candidate) {
        is_candidate ? tell_candidate(board) : tell_standing(board);
      }) {}

void Narrator::add(std::span<const Row> board) {
  if (position_) return pass_on(board);
  opening_.emplace_back(board.begin(), board.end());
  if (opening_.size() == kOpeningBoards || opening_.size() * board.size() >= kOpeningQueens) end_opening();
}

Story Narrator::finish() {
  if (!position_) end_opening();
  sieve_.finish();
  if (story_.style.kind != Kind::tree) judge_minimum();
  return story_;
}

void Narrator::end_opening() {
  story_.style = guess_style(opening_);
  position_.emplace(opening_.front().size());
  for (const Board& board : opening_) pass_on(board);
  opening_.clear();
}

void Narrator::pass_on(std::span<const Row> board) {
  story_.style.has_candidates ? sieve_.add(board) : tell_standing(board);
}

void Narrator::tell_candidate(std::span<const Row> board) {
  position_->become(board);
  Moment moment = moment_;
  moment.place = ++story_.boards;
  moment.marks = kCandidate;
  moment.attacks = position_->attacks();
  audience_.see(moment, board);
}

void Narrator::tell_standing(std::span<const Row> board) {
  // Programs often print their answer again.
  if ((moment_.marks & kSolution) != 0 && std::ranges::equal(board, standing_)) return;

  position_->become(board);
  Moment moment = moment_;
  moment.place = ++story_.boards;
  moment.marks = position_->is_solution() ? kSolution : 0U;
  moment.attacks = position_->attacks();
  moment.depth = position_->queens();
  moment.solutions += position_->is_solution();
  if (!standing_.empty() && story_.style.kind != Kind::tree) judge_step(board, moment);
  standing_.assign(board.begin(), board.end());
  moment_ = moment;
  audience_.see(moment, board);
}

void Narrator::judge_step(std::span<const Row> board, Moment& moment) {
  const Change change = change_between(standing_, board);
  if (change == Change::none && story_.style.kind == Kind::moves) {
    moment.marks |= moment_.marks & kLevel;
    return;
  }
  Size changed = 0;
  for (Size column = 0; change == Change::jump && column < board.size(); ++column) {
    changed += board[column] != standing_[column];
  }
  const bool rises = moment.attacks > moment_.attacks;
  const bool restarts = change == Change::jump && is_restart(changed, rises);
  if (restarts || rises) judge_minimum();

  if (restarts) {
    moment.marks |= kRestart;
    ++moment.restarts;
  } else {
    ++moment.steps;
  }
  if (!restarts && moment.attacks == moment_.attacks && moment.attacks > 0) {
    moment.marks |= kLevel;
    story_.plateaus += (moment_.marks & kLevel) == 0;
  }
  const bool is_single = change == Change::move || change == Change::swap;
  if (is_single) story_.style.swaps = change == Change::swap;
  single_moves_ = is_single ? single_moves_ + 1 : 0;
}

bool Narrator::is_restart(Size changed, bool rises) const {
  if (story_.style.kind != Kind::generations) return story_.style.kind == Kind::moves;
  return (rises && 2 * changed >= standing_.size()) || single_moves_ >= kLongWalk;
}

void Narrator::judge_minimum() {
  if (moment_.attacks == 0 || moment_.depth < standing_.size()) return;
  position_->become(standing_);
  if (position_->can_improve(story_.style.swaps)) return;
  ++story_.minima;
  audience_.mark_minimum(moment_.place);
}

}  // namespace nqueens::draw
