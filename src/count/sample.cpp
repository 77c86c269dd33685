#include "count/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "count/crew.hpp"
#include "run/random.hpp"
#include "words/format.hpp"

namespace nqueens::counting {
namespace {

// Draws with replacement. Its sums are whole numbers, so the order in which threads finish cannot show.
class Sampler : public Dealer {
 public:
  Sampler(const Units& units, std::uint64_t samples, std::uint64_t seed, Budget& budget)
      : units_(units.size()), samples_(samples), budget_(budget), random_(seed) {}

  std::optional<Range> take(std::uint64_t /*most*/) override {
    const std::scoped_lock lock(mutex_);
    if (drawn_ == samples_) return {};
    ++drawn_;
    const std::uint64_t number = random_.below(units_);
    return Range{number, number + 1};
  }

  void finish(const Tally& tally) override {
    const std::scoped_lock lock(mutex_);
    ++done_;
    sum_ += tally.solutions;
    squares_ += Wide{tally.solutions} * tally.solutions;
    cpu_nanoseconds_ += tally.cpu_nanoseconds;
  }

  void attend() override { budget_.report({.unit = "samples", .done = done_, .total = samples_}); }

  Estimate conclude() const {
    if (done_ < samples_) {
      return {budget_.outcome(), fmt::format("{}; {} of {} done, so there is no estimate", budget_.reason(),
                                             format_whole(done_), format_count(samples_, "sample"))};
    }
    const auto samples = static_cast<double>(samples_), units = static_cast<double>(units_);
    const double mean = static_cast<double>(sum_) / samples;
    const double spread = std::max(0.0, static_cast<double>(squares_) / samples - mean * mean);
    return {.outcome = Outcome::solved,
            .solutions = mean * units,
            .error = std::sqrt(spread / (samples - 1)) * units,
            .cpu_seconds = static_cast<double>(cpu_nanoseconds_) / 1e9 / samples * units};
  }

 private:
  __extension__ using Wide = unsigned __int128;

  std::uint64_t units_, samples_;
  Budget& budget_;
  std::mutex mutex_;  // for all below
  Random random_;
  std::uint64_t drawn_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  Wide sum_ = 0, squares_ = 0, cpu_nanoseconds_ = 0;
};

}  // namespace

Estimate estimate(const Units& units, std::uint64_t samples, std::uint64_t seed, Budget& budget) {
  Sampler sampler(units, samples, seed, budget);
  count_units(units, sampler, budget);
  return sampler.conclude();
}

}  // namespace nqueens::counting
