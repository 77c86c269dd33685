// The counter against published values and a plain backtracker, and the units against the symmetries.
#include "nqueens/count.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <numeric>
#include <thread>

#include "count/counter.hpp"
#include "count/ledger.hpp"
#include "count/sample.hpp"
#include "run/random.hpp"
#include "support/reference.hpp"

namespace nqueens::counting {
namespace {

using test::kSanitized;
using test::published_count;
using testing::HasSubstr;

std::uint64_t choose(int items, int k) { return k == 0 ? 1 : choose(items - 1, k - 1) * items / k; }

// Knows nothing of halves or keys: it fills whichever row has the fewest open squares.
std::uint64_t backtrack(int n, const Columns* open, Columns rows_left) {
  if (rows_left == 0) return 1;
  int row = -1;
  for (int other = 0; other < n; ++other) {
    if ((rows_left >> other & 1) == 0) continue;
    if (open[other] == 0) return 0;
    if (row < 0 || __builtin_popcount(open[other]) < __builtin_popcount(open[row])) row = other;
  }
  std::uint64_t total = 0;
  for (Columns rest = open[row]; rest != 0; rest &= rest - 1) {
    const Columns queen = rest & (0 - rest);
    Columns next[kMaxBoard];
    for (int other = 0; other < n; ++other) {
      const int distance = other < row ? row - other : other - row;
      next[other] = open[other] & ~(queen | queen << distance | queen >> distance);
    }
    total += backtrack(n, next, rows_left ^ 1U << row);
  }
  return total;
}

std::uint64_t backtrack(const Region& region) { return backtrack(region.n, region.open.data(), (1U << region.n) - 1); }

std::uint64_t count_region(const Region& region, Simd simd, std::uint64_t bytes) {
  Memory memory(bytes);
  return Counter(bytes, memory, simd, [] {}).count(region);
}

// Closes random squares until a row has about `width` open. At 5 or so a large board keeps a few solutions.
Region cut_down(Region region, double width, Random& random) {
  for (int row = 0; row < region.n; ++row) {
    Columns& open = region.open[row];
    const int keep = static_cast<int>(width + random.fraction());
    while (std::popcount(open) > keep) open &= ~(1U << random.below(region.n));
  }
  return region;
}

TEST(Count, MatchesThePublishedValuesOnEveryInstructionSet) {
  const Options options;
  for (const Simd simd : supported_simd()) {
    for (int n = 1; n <= (kSanitized ? 14 : 16); ++n) {
      Budget budget(options, simd);
      const Count found = count_job({n}, {}, budget);
      EXPECT_EQ(found.outcome, Outcome::solved);
      EXPECT_EQ(found.solutions, published_count(n)) << n << " on " << static_cast<int>(simd);
    }
  }
}

TEST(Count, UniqueMatchesThePublishedValues) {
  for (int n = 1; n <= (kSanitized ? 14 : 17); ++n)
    EXPECT_EQ(count_unique(n).solutions, test::published_unique(n)) << n;
}

TEST(Count, KernelAgreesWithBacktrackingOnCutDownUnitsOfEverySize) {
  Random random(1);
  for (int n = 4; n <= kMaxBoard; ++n) {
    const Units units(n);
    std::uint64_t seen = 0;
    for (int tries = 0; tries < (kSanitized ? 1 : 3) || (seen == 0 && tries < 100); ++tries) {
      const Region region = cut_down(units[random.below(units.size())].region, n <= 22 ? 6 : 5.5, random);
      const std::uint64_t expected = backtrack(region);
      seen += expected;
      for (const Simd simd : supported_simd()) {
        EXPECT_EQ(count_region(region, simd, 16 << 20), expected) << n << " on " << static_cast<int>(simd);
      }
      EXPECT_EQ(count_region(region, best_simd(), least_bytes(n)), expected) << n << " in the least memory";
    }
    EXPECT_GT(seen, 0) << n << ": only regions with no solutions were compared";
  }
}

// Lists this long are split on every level and fill whole blocks, which those of cut-down units do not.
TEST(Count, AWholeUnitIsTheSameOnEveryInstructionSetAndInLittleMemory) {
  for (const int n : {20, 21}) {
    const Region region = Units(n)[1].region;
    const std::uint64_t expected = count_region(region, Simd::scalar, ample_bytes(n));
    EXPECT_GT(expected, 1000);
    for (const Simd simd : supported_simd()) {
      for (const std::uint64_t bytes : {ample_bytes(n), 3 * least_bytes(n), least_bytes(n)}) {
        EXPECT_EQ(count_region(region, simd, bytes), expected) << n << " in " << bytes;
      }
    }
  }
}

TEST(Count, StaysWithinAMemoryLimitOrSaysWhatItNeeds) {
  const Count tight = count(15, {.limits = {.memory_bytes = least_bytes(15)}, .threads = 2});
  EXPECT_EQ(tight.solutions, published_count(15));
  EXPECT_EQ(tight.stats.peak_bytes, least_bytes(15));
  const Count refused = count(15, {.limits = {.memory_bytes = least_bytes(15) - 1}});
  EXPECT_EQ(refused.outcome, Outcome::limit);
  EXPECT_THAT(refused.reason, HasSubstr("it needs"));
}

TEST(Count, StopsInsideAUnitAtALimitOrAnInterrupt) {
  const Limits limits{.seconds = 0.05, .memory_bytes = 64 << 20};
  EXPECT_EQ(count(28, {.limits = limits}).outcome, Outcome::limit);
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(count_unique(20, {.limits = {.interrupt = &interrupt}}).outcome, Outcome::interrupted);
}

TEST(Count, ReportsProgressOnTheCallersThreadAndPassesItsExceptionOn) {
  const auto progress = [caller = std::this_thread::get_id()](const Progress& now) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_EQ(now.total, Units(21).size());
    throw std::range_error("enough");
  };
  EXPECT_THROW(count(21, {.threads = 2, .progress = progress}), std::range_error);
}

TEST(Count, RefusesSizesOutOfRange) {
  for (const Size n : {Size{0}, Size{29}, (Size{1} << 32) + 8}) {
    EXPECT_THROW(count(n), InputError);
    EXPECT_THROW(count_unique(n), InputError);
  }
}

TEST(Sample, AgreesWithThePublishedValuesOfLargeBoards) {
  const Options options;
  for (const auto& [n, samples] : {std::pair(21, 400), {22, 40}, {23, 80}, {24, 12}, {25, 20}}) {
    if (kSanitized && n > 21) break;
    Budget budget(options);
    const Estimate found = estimate(Units(n), samples, 1, budget);
    const auto published = static_cast<double>(published_count(n));
    EXPECT_NEAR(found.solutions, published, 3 * found.error) << n;
    EXPECT_LT(found.error, published / 3) << n;
    EXPECT_GT(found.cpu_seconds, 0);
  }
}

TEST(Sample, ASeedRepeatsOnAnyThreadsAndInstructionSet) {
  const Options one{.threads = 1}, two{.threads = 2};
  Budget first(one, Simd::scalar), second(two);
  const Estimate a = estimate(Units(15), 300, 7, first), b = estimate(Units(15), 300, 7, second);
  EXPECT_EQ(a.solutions, b.solutions);
  EXPECT_EQ(a.error, b.error);
}

TEST(Units, WeightsAddUpToAllColumnSets) {
  for (int n = 2; n <= (kSanitized ? 20 : kMaxBoard); n += n < 22 ? 1 : 6) {
    const Units units(n);
    const int half = n / 2;
    std::uint64_t sets = 0;
    for (std::uint64_t number = 0, size = units.size(); number < size; ++number) {
      // Four of an off-centre unit's eight images are transposed, and lie in the same column sets as the others.
      const int weight = units[number].weight;
      sets += weight == 8 ? 4 : weight;
    }
    // With the middle row's queen on the edge, the middle column's cannot be farther out: those sets have no unit.
    const std::uint64_t without_units = n % 2 == 1 ? 4 * choose(n - 2, half - 1) : 0;
    EXPECT_EQ(sets + without_units, choose(n, half) * (n % 2 == 1 ? n - half : 1)) << n;
  }
  for (const int n : {23, 25, 27}) {
    EXPECT_EQ(Units(n).size(), Units(n - 1).size() + (n / 2 - 1) * choose(n - 2, n / 2 - 1));
  }
}

TEST(Units, ImagesCoverEachColumnSetOnce) {
  for (int n = 2; n <= 18; n += 2) {
    const auto mirror = [n](Columns set) {
      Columns image = 0;
      for (int column = 0; column < n; ++column) image |= (set >> column & 1) << (n - 1 - column);
      return image;
    };
    const Units units(n);
    std::vector<bool> covered(std::size_t{1} << n);
    for (std::uint64_t number = 0; number < units.size(); ++number) {
      const auto [region, weight] = units[number];
      ASSERT_EQ(std::popcount(region.top), n / 2);
      int fresh = 0;
      for (const Columns set : {region.top, region.bottom, mirror(region.top), mirror(region.bottom)}) {
        fresh += covered[set] ? 0 : 1;
        covered[set] = true;
      }
      ASSERT_EQ(fresh, weight) << n << ", unit " << number;
    }
  }
}

// Checkpoints name units by number. If this fails, every checkpoint ever written would give a wrong total.
TEST(Units, KeepTheirNumbersForGood) {
  std::uint64_t digest = 0;
  for (int n = 1; n <= kMaxBoard; ++n) {
    const Units units(n);
    for (std::uint64_t step = 0; step < 100; ++step) {
      const auto [region, weight] = units[units.size() * step / 100];
      digest = digest * 31 + weight;
      for (int row = 0; row < n; ++row) digest = digest * 31 + region.open[row];
    }
  }
  EXPECT_EQ(digest, 7862546702849835516U);
}

TEST(Units, ShardsAreEvenlyLoadedAndMakeTheWhole) {
  const Options options;
  for (const int n : {15, 16}) {
    constexpr std::uint64_t kParts = 5;
    std::uint64_t total = 0;
    for (std::uint64_t index = 1; index <= kParts; ++index) {
      Budget budget(options);
      const std::uint64_t solutions = count_job({n, {index, kParts}}, {}, budget).solutions;
      EXPECT_NEAR(static_cast<double>(solutions * kParts) / static_cast<double>(published_count(n)), 1, 0.1);
      total += solutions;
    }
    EXPECT_EQ(total, published_count(n));
  }
}

}  // namespace
}  // namespace nqueens::counting
