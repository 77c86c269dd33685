// The library keeps no state between searches, so two may run at once in one process.
#include <gtest/gtest.h>

#include <thread>

#include "nqueens/complete.hpp"
#include "nqueens/count.hpp"
#include "nqueens/solve.hpp"

namespace nqueens {
namespace {

void use_everything(std::vector<Board>& results) {
  const Options options{.seed = 1, .threads = 1};
  for (const Algorithm& algorithm : algorithms()) {
    results.push_back(solve(9, {.algorithm = algorithm.name, .seed = 1, .threads = 1}).board);
  }
  results.push_back(solve(70'000, options).board);
  results.push_back(complete(read_puzzle("[ . 4 . 3 . . . . ]"), options).board);
  results.push_back({count(11, options).solutions, count_unique(8, options).solutions});
}

TEST(Library, TwoSearchesRunAtOnceInOneProcess) {
  std::vector<Board> one, other, alone;
  std::thread first(use_everything, std::ref(one)), second(use_everything, std::ref(other));
  first.join();
  second.join();
  use_everything(alone);
  EXPECT_EQ(alone.back(), (Board{2680, 12}));
  EXPECT_TRUE(one == alone && other == alone);
}

}  // namespace
}  // namespace nqueens
