#include "count/ledger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "words/format.hpp"

namespace nqueens::counting {
namespace {

constexpr double kSecondsBetweenSaves = 1;
constexpr std::uint64_t kNanosecondsPerMillisecond = 1'000'000;

}  // namespace

Ledger::Ledger(const Job& job, const std::optional<std::string>& path, Budget& budget)
    : budget_(budget), units_(job.n), shard_(units_.of(job.shard)), state_{.job = job} {
  if (path) state_ = file_.emplace(*path).resume(job);
  resumed_ = saved_ = done_ = state_.units_done();
  std::uint64_t end = shard_.end;
  for (const Range done : std::views::reverse(state_.done)) {
    if (done.end < end) waiting_.push_back({done.end, end});
    end = done.begin;
  }
  if (shard_.begin < end) waiting_.push_back({shard_.begin, end});
}

bool Ledger::is_finished() const {
  const std::scoped_lock lock(mutex_);
  return done_ == shard_.size();
}

std::optional<Range> Ledger::take(std::uint64_t most) {
  const std::scoped_lock lock(mutex_);
  if (waiting_.empty()) return {};
  Range& lowest = waiting_.back();
  const Range taken{lowest.begin, lowest.begin + std::min(most, lowest.size())};
  lowest.begin = taken.end;
  if (lowest.empty()) waiting_.pop_back();
  return taken;
}

void Ledger::finish(const Tally& tally) {
  const std::scoped_lock lock(mutex_);
  state_.mark_done(tally.units);
  state_.solutions += tally.solutions;
  done_ += tally.units.size();
  cpu_nanoseconds_ += tally.cpu_nanoseconds;
  state_.cpu_milliseconds += cpu_nanoseconds_ / kNanosecondsPerMillisecond;
  cpu_nanoseconds_ %= kNanosecondsPerMillisecond;
}

void Ledger::attend() {
  if (budget_.seconds() >= last_save_ + kSecondsBetweenSaves) save();
  std::unique_lock lock(mutex_);
  const Progress progress{.unit = "units", .done = done_, .total = shard_.size(), .resumed = resumed_};
  lock.unlock();
  budget_.report(progress);
}

void Ledger::save() {
  std::unique_lock lock(mutex_);
  if (!file_ || done_ == saved_) return;
  const Checkpoint snapshot = state_;
  lock.unlock();
  file_->save(snapshot);
  saved_ = snapshot.units_done();
  // From the end of the write, so that a slow disk cannot take all of this thread's time.
  last_save_ = budget_.seconds();
}

Count Ledger::conclude() {
  save();
  Count count = conclude_count(is_finished(), state_.solutions, budget_);
  if (count.outcome != Outcome::solved && (done_ > 0 || file_)) {
    count.reason += fmt::format("; {} of {} done for {}", format_whole(done_), format_count(shard_.size(), "unit"),
                                describe(state_.job));
    if (file_) count.reason += fmt::format(" and saved in {}: run it again to go on", file_->path());
  }
  return count;
}

Count count_job(const Job& job, const std::optional<std::string>& checkpoint, Budget& budget) {
  Ledger ledger(job, checkpoint, budget);
  if (!ledger.is_finished()) count_units(ledger.units(), ledger, budget);
  return ledger.conclude();
}

}  // namespace nqueens::counting
