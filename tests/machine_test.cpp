// The cores and memory that a process may use.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "nqueens/complete.hpp"
#include "nqueens/solve.hpp"
#include "support/program.hpp"
#include "system/linux/allowance.hpp"

namespace nqueens::test {
namespace {

// A copy of the parts of /proc and /sys that describe a machine with 1,000,000 KiB free, to which a script adds.
class FakeMachine {
 public:
  explicit FakeMachine(const std::string& script) {
    shell_.run("mkdir -p proc/self sys/fs/cgroup; printf 'MemFree: 5 kB\\nMemAvailable: 1000000 kB\\n' >proc/meminfo");
    change(script);
  }
  void change(const std::string& script) const { ASSERT_EQ(shell_.run("set -e; " + script).status, 0); }
  std::uint64_t cores() const { return system::allowed_cores(shell_.path("")); }
  std::uint64_t memory() const { return system::allowed_memory(shell_.path("")); }

 private:
  Shell shell_;
};

TEST(ControlGroups, TheTightestOfAGroupAndItsAncestorsHoldsAtEachMoment) {
  const FakeMachine machine(R"(echo 0::/job/step >proc/self/cgroup; cd sys/fs/cgroup; mkdir -p job/step
      echo 'max 100000' >job/step/cpu.max; echo max >job/step/memory.max)");
  EXPECT_EQ(machine.cores(), UINT64_MAX);
  EXPECT_EQ(machine.memory(), 1'024'000'000);
  machine.change("cd sys/fs/cgroup; echo '250000 100000' >job/cpu.max; echo 9000 >job/memory.max");
  EXPECT_EQ(machine.cores(), 3);
  EXPECT_EQ(machine.memory(), 9000);
  machine.change("cd sys/fs/cgroup/job/step; echo '50000 100000' >cpu.max; echo 7000 >memory.high");
  EXPECT_EQ(machine.cores(), 1);
  EXPECT_EQ(machine.memory(), 7000);
  machine.change(R"(cd sys/fs/cgroup/job; echo 6000 >memory.current
      printf 'anon 5000\ninactive_file 300\nactive_file 700\n' >memory.stat)");
  EXPECT_EQ(machine.memory(), 4000);
  machine.change("echo 99000 >sys/fs/cgroup/job/memory.current");
  EXPECT_EQ(machine.memory(), 0);
}

TEST(ControlGroups, Version1IsReadToo) {
  const FakeMachine machine(R"(printf '5:cpuset:/other\n4:cpu,cpuacct:/job\n3:memory:/job\n' >proc/self/cgroup
      cd sys/fs/cgroup; mkdir -p cpu/job memory/job; echo -1 >cpu/cpu.cfs_quota_us
      echo 200000 >cpu/job/cpu.cfs_quota_us; echo 100000 >cpu/job/cpu.cfs_period_us
      echo 9223372036854771712 >memory/memory.limit_in_bytes
      echo 9000 >memory/job/memory.limit_in_bytes; echo 2000 >memory/job/memory.usage_in_bytes)");
  EXPECT_EQ(machine.cores(), 2);
  EXPECT_EQ(machine.memory(), 7000);
}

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
