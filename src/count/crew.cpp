#include "count/crew.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <ctime>
#include <thread>

#include "count/counter.hpp"
#include "run/threads.hpp"

namespace nqueens::counting {
namespace {

constexpr std::chrono::microseconds kNap{200};

// Below this share of the ample memory, cutting the units up loses more than another thread gains.
constexpr std::uint64_t kTightestShare = 16;

struct Stopped {};

std::uint64_t thread_cpu_nanoseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

int affordable_threads(const Units& units, Budget& budget) {
  const std::uint64_t tightest = std::max(least_bytes(units.n()), ample_bytes(units.n()) / kTightestShare);
  const std::uint64_t most = std::min(budget.memory().available() / tightest, units.size() / batch_size(units.n()));
  return static_cast<int>(std::clamp<std::uint64_t>(most, 1, budget.threads()));
}

// Returns when there is no more to take, and throws Stopped if the budget runs out first.
void work(const Units& units, Dealer& dealer, Budget& budget, std::uint64_t bytes, bool is_caller) {
  const auto check_in = [&] {
    if (is_caller) dealer.attend();
    if (budget.exhausted()) throw Stopped{};
  };
  Counter counter(bytes, budget.memory(), budget.simd(), check_in);
  for (;;) {
    check_in();
    const std::optional<Range> range = dealer.take(batch_size(units.n()));
    if (!range) return;
    if (range->empty()) {
      std::this_thread::sleep_for(kNap);
      continue;
    }
    const std::uint64_t start = thread_cpu_nanoseconds();
    std::uint64_t solutions = 0;
    for (std::uint64_t number = range->begin; number < range->end; ++number) {
      const Unit unit = units[number];
      solutions += unit.weight * counter.count(unit.region);
    }
    dealer.finish({*range, solutions, thread_cpu_nanoseconds() - start});
  }
}

}  // namespace

// About a millisecond's work or more, so that the dealer's lock is seldom contended.
std::uint64_t batch_size(int n) { return n <= 17 ? 64 : n <= 19 ? 16 : n <= 21 ? 4 : 1; }

void count_units(const Units& units, Dealer& dealer, Budget& budget) {
  const int threads = affordable_threads(units, budget);
  const std::uint64_t bytes =
      std::clamp(budget.memory().available() / threads, least_bytes(units.n()), ample_bytes(units.n()));
  std::atomic<int> others_at_work = 0;
  Workers(threads).run([&](int worker) {
    const int other = worker == 0 ? 0 : 1;
    others_at_work += other;
    try {
      work(units, dealer, budget, bytes, worker == 0);
      // Another thread's last unit may take minutes, and what finishes meanwhile must be saved.
      while (worker == 0 && others_at_work > 0 && !budget.exhausted()) {
        dealer.attend();
        std::this_thread::sleep_for(kNap);
      }
    } catch (const Stopped&) {
      // The budget has the reason.
    } catch (const OutOfMemory& error) {
      budget.stop(Limit::memory, error.what());
    } catch (...) {
      budget.interrupt("failed");
      throw;
    }
    others_at_work -= other;
  });
}

Count conclude_count(bool is_finished, std::uint64_t solutions, Budget& budget) {
  return {.outcome = is_finished ? Outcome::solved : budget.outcome(),
          .solutions = solutions,
          .stats = {.peak_bytes = budget.memory().peak(), .seconds = budget.seconds()},
          .reason = is_finished ? "" : budget.reason(),
          .limit = is_finished ? Limit::none : budget.limit()};
}

}  // namespace nqueens::counting
