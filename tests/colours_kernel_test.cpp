// The kernel of the count by colours, against its plain twin and the published counts.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>

#include "count/colours/cell_queues.hpp"
#include "count/colours/counter.hpp"
#include "count/colours/kernel.hpp"
#include "count/colours/plain.hpp"
#include "support/reference.hpp"

namespace nqueens::counting::colours {
namespace {

using Solution = std::vector<int>;  // a column for each row
using Random = std::mt19937;

void never_stop() {}

int draw(Random& random, int below) { return static_cast<int>(random() % below); }

// Swaps queens until no two share a diagonal.
Solution random_solution(int n, Random& random) {
  Solution columns(n);
  std::iota(columns.begin(), columns.end(), 0);
  const auto attacks = [&](int row) {
    int count = 0;
    for (int other = 0; other < n; ++other) count += std::abs(columns[row] - columns[other]) == std::abs(row - other);
    return count - 1;
  };
  for (int calm_rows = 0, row = 0; calm_rows < n; row = (row + 1) % n) {
    if (attacks(row) == 0) {
      ++calm_rows;
      continue;
    }
    calm_rows = 0;
    const int other = draw(random, n), before = attacks(row) + attacks(other);
    std::swap(columns[row], columns[other]);
    if (attacks(row) + attacks(other) > before && draw(random, 100) != 0) std::swap(columns[row], columns[other]);
  }
  return columns;
}

void close_squares(Unit& unit, int percent_open, Random& random) {
  for (int row = 0; row < unit.n; ++row) {
    for (int column = 0; column < unit.n; ++column) unit.closed[row] |= (draw(random, 100) >= percent_open) << column;
  }
}

// A unit with only some of its squares open, among them those of a solution that it counts.
Unit cut_down_unit(int n, int percent_open, Random& random) {
  for (;;) {
    const Solution solution = random_solution(n, random);
    std::array<Lines, 2> rows{}, columns{};
    for (int row = 0; row < n; ++row) {
      if ((row + solution[row]) % 2 != 0) continue;
      rows[row % 2] |= 1U << row / 2;
      columns[row % 2] |= 1U << solution[row] / 2;
    }
    Unit unit{n, rows[0], rows[1]};
    if (even_columns_weight(unit, columns[0]) == 0 || odd_columns_weight(unit, columns[1]) == 0) continue;
    close_squares(unit, percent_open, random);
    for (int row = 0; row < n; ++row) unit.closed[row] &= ~(1U << solution[row]);
    return unit;
  }
}

// It calls the kernel itself, so that no count comes from the twin.
std::optional<std::uint64_t> count_with(const Unit& unit, Method method, std::uint64_t bytes, Simd simd,
                                        std::uint16_t max_cell = kFullCell) {
  const std::function<void()> poll = never_stop;
  Poller poller(poll);
  Plan plan(unit);
  for (Colour& colour : plan.colours) colour.method = method;
  Memory memory;
  const Pages pages(bytes, memory);
  return count_by_tables(plan, Arena({pages.as<std::byte>(), pages.bytes()}), poller, simd, max_cell);
}

// By both methods on every instruction set, with the least memory and with plenty. Returns the twin's count.
std::uint64_t expect_twins_count(const Unit& unit) {
  const std::uint64_t expected = count_plainly(unit, never_stop);
  for (const Method method : {Method::search, Method::join}) {
    for (const std::uint64_t bytes : {min_bytes(unit.n), ample_bytes(unit.n)}) {
      for (const Simd simd : supported_simd()) {
        EXPECT_EQ(count_with(unit, method, bytes, simd), expected)
            << "n = " << unit.n << ", rows " << unit.even_rows << " and " << unit.odd_rows << ", "
            << (method == Method::join ? "join, " : "search, ") << simd_name(simd) << ", " << bytes << " bytes";
      }
    }
  }
  return expected;
}

TEST(ColoursKernel, WholeCountsAreThePublishedOnes) {
  for (const Simd simd : supported_simd()) {
    for (int n = 1; n <= 14; ++n) {
      Memory memory;
      Counter counter(ample_bytes(n), memory, simd, never_stop);
      const Units units(n);
      std::uint64_t total = 0;
      for (std::uint64_t number = 0; number < units.size(); ++number) total += counter.count(units[number]);
      EXPECT_EQ(total, test::published_count(n)) << "n = " << n << ", " << simd_name(simd);
    }
  }
}

TEST(ColoursKernel, AgreesWithTheTwinOnWholeUnits) {
  for (int n = 15; n <= 21; ++n) {
    const Units units(n);
    for (int number = 1; number <= 22 - n; ++number) expect_twins_count(units[number]);
  }
}

TEST(ColoursKernel, AgreesWithTheTwinOnCutDownUnitsOfEverySize) {
  Random random(1);
  for (int n = 7; n <= kMaxBoard; ++n) {
    const Unit unit = cut_down_unit(n, std::min(90, 30'000 / (n * n)), random);
    EXPECT_GT(expect_twins_count(unit), 0) << "n = " << n;
  }
}

// One colour has all the queens, or nearly.
const std::array<Unit, 7> kLopsided{{{29, 0x81, 0x40},
                                     {29, 0x1, 0x0},
                                     {29, 0x7fff, 0x3fff},
                                     {30, 0x3, 0x140},
                                     {30, 0x0, 0x0},
                                     {30, 0x3fff, 0x3fff << 1},
                                     {30, 0x1c0, 0x1c0}}};

TEST(ColoursKernel, AgreesWithTheTwinOnTheMostLopsidedUnits) {
  Random random(2);
  for (Unit unit : kLopsided) {
    close_squares(unit, 25, random);
    expect_twins_count(unit);
  }
}

TEST(ColoursKernel, StopsInsideAUnitAndCanBeUsedAgain) {
  struct Stop {};
  Random random(3);
  const Unit small = cut_down_unit(30, 20, random);
  const std::uint64_t expected = count_plainly(small, never_stop);
  Memory memory;
  int polls_left = 0;
  Counter counter(min_bytes(30), memory, best_simd(), [&] {
    if (--polls_left == 0) throw Stop();
  });
  for (int number = 1; number <= 3; ++number) {
    polls_left = 5 * number;
    EXPECT_THROW(counter.count(Units(30)[number]), Stop);
    EXPECT_EQ(counter.count(small), expected);
  }
}

TEST(ColoursKernel, ACellThatFillsUpGivesNoCount) {
  const Unit unit{20, 0x8f, 0x331};
  const std::uint64_t expected = count_plainly(unit, never_stop);
  for (const Method method : {Method::search, Method::join}) {
    for (const Simd simd : supported_simd()) {
      EXPECT_EQ(count_with(unit, method, ample_bytes(unit.n), simd, 2), std::nullopt) << simd_name(simd);
      EXPECT_EQ(count_with(unit, method, ample_bytes(unit.n), simd, 1000), expected) << simd_name(simd);
    }
  }
}

TEST(ColoursKernel, QueuesNoticeACellThatWrapsRound) {
  Memory memory;
  const Pages pages(1 << 20, memory);
  const std::vector<std::uint32_t> zeros(1024), ones(1024, 1);
  for (const int additions : {63, 64}) {
    Arena arena({pages.as<std::byte>(), pages.bytes()});
    std::vector<std::uint16_t> table(3);
    CellQueues queues(table, arena);
    for (int i = 0; i < additions; ++i) queues.add(1024, ones.data(), ones.data(), zeros.data());
    EXPECT_EQ(queues.finish(), additions == 63);
    EXPECT_EQ(table[2], additions * 1024 % 65536);
  }
}

TEST(ColoursKernel, NeedsUnderAGigabyte) { EXPECT_LT(ample_bytes(kMaxBoard), 1'000'000'000); }

}  // namespace
}  // namespace nqueens::counting::colours
