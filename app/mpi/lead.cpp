// Rank 0 deals units to its own threads and to the other ranks from one ledger.
#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "mpi/roles.hpp"

namespace nqueens::app::mpi {
namespace {

using counting::Range;

constexpr std::chrono::microseconds kNap{500};

class Leader : public counting::Dealer {
 public:
  Leader(const World& world, counting::Ledger& ledger, Budget& budget)
      : world_(world), ledger_(ledger), budget_(budget), followers_(world.ranks() - 1) {}

  std::optional<Range> take(std::uint64_t most) override { return ledger_.take(most); }
  void finish(const counting::Tally& tally) override { ledger_.finish(tally); }
  void attend() override {
    answer_reports();
    ledger_.attend();
  }

  // After a failure to save there is no more saving, but the others must still be sent home.
  void wait_for_followers(bool keep_saving) {
    while (followers_ > 0) {
      budget_.exhausted();
      answer_reports();
      if (keep_saving) ledger_.attend();
      std::this_thread::sleep_for(kNap);
    }
  }

 private:
  // A bounded number, so that a crowd of ranks cannot put off the next save.
  void answer_reports() {
    for (int answered = 0; answered < world_.ranks() && followers_ > 0; ++answered) {
      const auto message = world_.poll_report();
      if (!message) return;
      const auto& [rank, report] = *message;
      if (report.outcome != Outcome::solved) {
        budget_.stop(report.outcome, Limit::none, fmt::format("rank {}: {}", rank, report.reason));
      }
      if (report.is_last) {
        --followers_;
      } else {
        const bool stop = budget_.stopped();
        const Range units = stop || report.wanted == 0 ? Range{} : ledger_.take(report.wanted).value_or(Range{});
        world_.send(Reply{units, stop}, rank);
      }
      for (const counting::Tally& tally : report.finished) ledger_.finish(tally);
    }
  }

  const World& world_;
  counting::Ledger& ledger_;
  Budget& budget_;
  int followers_;
};

}  // namespace

Count lead(const World& world, counting::Ledger& ledger, Budget& budget) {
  Leader leader(world, ledger, budget);
  try {
    counting::count_units(ledger.units(), leader, budget);
    // mpirun follows its SIGTERM with SIGKILL, so what is known is saved before any waiting.
    ledger.save();
    leader.wait_for_followers(true);
  } catch (...) {
    budget.interrupt("failed");
    leader.wait_for_followers(false);
    throw;
  }
  return ledger.conclude();
}

}  // namespace nqueens::app::mpi
