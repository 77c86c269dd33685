// The cores and memory that a process may use.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "nqueens/complete.hpp"
#include "nqueens/solve.hpp"
#include "support/program.hpp"

namespace nqueens::test {
namespace {

TEST(Limits, ALaterCallHeedsTheLimitOfItsOwnMoment) {
  if (kSanitized) GTEST_SKIP() << "a sanitizer needs more address space";
  const auto reason = [] { return solve(kMaxSize).reason; };
  const std::string before = reason();
  rlimit old{};
  ASSERT_EQ(getrlimit(RLIMIT_DATA, &old), 0);
  const rlimit tight{.rlim_cur = 500 << 20, .rlim_max = old.rlim_max};
  ASSERT_EQ(setrlimit(RLIMIT_DATA, &tight), 0);
  const std::string during = reason();
  ASSERT_EQ(setrlimit(RLIMIT_DATA, &old), 0);
  EXPECT_THAT(before, testing::Not(testing::HasSubstr("450 MiB")));
  EXPECT_THAT(during, testing::HasSubstr("450 MiB"));
}

// Setting up takes seconds and gigabytes at this size, so the memory shows how soon it stopped.
TEST(Limits, ALargePuzzleStopsWhileItIsSetUp) {
  const std::atomic<bool> interrupt = true;
  const Result result = complete({.n = 60'000'000}, {.limits = {.interrupt = &interrupt}});
  EXPECT_EQ(result.outcome, Outcome::interrupted);
  EXPECT_LT(result.stats.peak_bytes, 1 << 30);  // all that it needs is over 3 GB
}

}  // namespace
}  // namespace nqueens::test
