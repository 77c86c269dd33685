// A rank other than 0 keeps a small stock of units, and asks for more before it runs out.
#include <algorithm>
#include <chrono>
#include <deque>
#include <mutex>
#include <thread>

#include "mpi/roles.hpp"

namespace nqueens::app::mpi {
namespace {

using counting::Range;

// The stock lasts this long, which hides the wait for a reply and is the most that a rank can lag at the end.
constexpr double kSecondsOfStock = 0.05;
// Even with stock in hand it reports this often, so that its work is saved and it hears of a stop.
constexpr double kSecondsBetweenReports = 0.25;
constexpr std::chrono::microseconds kNap{200};

class Follower : public counting::Dealer {
 public:
  Follower(const World& world, int n, Budget& budget)
      : world_(world), budget_(budget), least_stock_(counting::batch_size(n) * budget.threads()) {}

  std::optional<Range> take(std::uint64_t most) override {
    const std::scoped_lock lock(mutex_);
    if (stock_.empty()) return is_drained_ ? std::nullopt : std::optional(Range{});
    Range& first = stock_.front();
    const Range taken{first.begin, first.begin + std::min(most, first.size())};
    first.begin = taken.end;
    if (first.empty()) stock_.pop_front();
    stocked_ -= taken.size();
    return taken;
  }

  void finish(const counting::Tally& tally) override {
    const std::scoped_lock lock(mutex_);
    finished_.push_back(tally);
    done_ += tally.units.size();
  }

  void attend() override {
    if (!is_answered()) return;
    const double now = budget_.seconds();
    std::unique_lock lock(mutex_);
    const auto lasting =
        static_cast<std::uint64_t>(static_cast<double>(done_) / (now + kSecondsOfStock) * kSecondsOfStock);
    const std::uint64_t enough = std::max(least_stock_, lasting);
    const std::uint64_t wanted = is_drained_ || stocked_ >= enough ? 0 : enough;
    if (wanted == 0 && now < last_report_ + kSecondsBetweenReports) return;
    const Report report{.finished = std::exchange(finished_, {}), .wanted = wanted};
    lock.unlock();
    world_.send(report);
    asked_for_ = wanted;
    last_report_ = now;
  }

  // Once the threads have stopped.
  void leave(Outcome outcome, const std::string& reason) {
    while (!is_answered()) std::this_thread::sleep_for(kNap);
    world_.send(Report{.finished = finished_, .is_last = true, .outcome = outcome, .reason = reason});
  }

 private:
  bool is_answered() {
    if (!asked_for_) return true;
    const std::optional<Reply> reply = world_.poll_reply();
    if (!reply) return false;
    if (reply->stop) budget_.interrupt("stopped by rank 0");
    const std::scoped_lock lock(mutex_);
    if (!reply->units.empty()) stock_.push_back(reply->units);
    stocked_ += reply->units.size();
    is_drained_ |= *asked_for_ > 0 && reply->units.empty();
    asked_for_.reset();
    return true;
  }

  const World& world_;
  Budget& budget_;
  std::uint64_t least_stock_;
  std::optional<std::uint64_t> asked_for_;  // set while a reply is due
  double last_report_ = 0;

  std::mutex mutex_;  // for all below
  std::deque<Range> stock_;
  std::uint64_t stocked_ = 0, done_ = 0;
  bool is_drained_ = false;
  std::vector<counting::Tally> finished_;
};

}  // namespace

void follow(const World& world, std::uint64_t n, const Options& options) {
  const counting::Units units(n);
  Budget budget(options);
  Follower follower(world, units.n(), budget);
  counting::count_units(units, follower, budget);
  follower.leave(budget.stopped() ? budget.outcome() : Outcome::solved, budget.reason());
}

}  // namespace nqueens::app::mpi
