#include "local/neighbourhood.hpp"

#include <algorithm>

namespace nqueens {
namespace {

// The row that holds `ticket`, where each row has tickets_for(its change).
Row holder_of(std::uint64_t ticket, std::span<const std::int32_t> changes, const auto& tickets_for) {
  Row row = 0;
  for (std::uint64_t passed = 0; (passed += tickets_for(changes[row])) <= ticket;) ++row;
  return row;
}

}  // namespace

void score_column(const ScoredBoard& queens, Size column, std::span<std::int32_t> changes) {
  const std::int32_t now = queens.attackers(column);
  for (Row row = 0; row < changes.size(); ++row) changes[row] = queens.on_lines(column, row) - now;
  changes[queens.rows()[column]] = Neighbourhood::kNoMove;
}

std::span<std::int32_t> Neighbourhood::score(Size column) {
  if (!walk_.evaluate(changes_.size() - 1)) return {};
  scored_.push_back(column);
  score_column(walk_.queens, column, changes_);
  return changes_;
}

void Neighbourhood::offer_best() {
  std::int32_t best = kNoMove;
  for (const std::int32_t change : changes_) best = std::min(best, change);
  if (best == kNoMove || (winner_ && best > winner_->change)) return;
  if (winner_ && best < winner_->change) tickets_ = 0;

  const auto tickets_for = [best](std::int32_t change) { return change == best ? 1U : 0U; };
  std::uint32_t tickets = 0;
  for (const std::int32_t change : changes_) tickets += tickets_for(change);
  tickets_ += tickets;
  if (const std::uint64_t ticket = walk_.random.below(tickets_); ticket < tickets) {
    winner_ = Move{scored_.back(), holder_of(ticket, changes_, tickets_for), best};
  }
}

void Neighbourhood::offer_by_gain() {
  const auto tickets_for = [](std::int32_t change) { return static_cast<std::uint32_t>(-std::min(change, 0)); };
  std::uint64_t tickets = 0;
  for (const std::int32_t change : changes_) tickets += tickets_for(change);
  tickets_ += tickets;
  if (const std::uint64_t ticket = walk_.random.below(tickets_); ticket < tickets) {
    const Row row = holder_of(ticket, changes_, tickets_for);
    winner_ = Move{scored_.back(), row, changes_[row]};
  }
}

bool Neighbourhood::take_winner(std::int64_t most_change) {
  const std::optional<Move> move = winner();
  const bool is_taken = move && move->change <= most_change;
  if (walk_.is_watched()) {
    for (const Size column : scored_) {
      for (Row row = 0; row < changes_.size() && !walk_.budget.stopped(); ++row) {
        if (row == walk_.queens.rows()[column] || (is_taken && column == move->column && row == move->row)) continue;
        walk_.pass_over(walk_.queens.score_move(column, row));
      }
    }
  }
  scored_.clear();
  winner_.reset();
  tickets_ = 0;
  if (is_taken) walk_.take(*move);
  return is_taken;
}

}  // namespace nqueens
