// The parallel paths of the default search, on four threads: each gives what one thread gives.
#include <gtest/gtest.h>

#include <thread>

#include "nqueens/solve.hpp"
#include "nqueens/watch.hpp"

namespace nqueens {
namespace {

// The least size at which the search starts threads.
constexpr Size kSize = Size{1} << 21;

TEST(SearchThreads, PlaceTheSameBoardAndDeliverItOnTheCallersThread) {
  const std::thread::id caller = std::this_thread::get_id();
  Board board;
  const auto keep = [&](std::span<const Row> rows) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    board.insert(board.end(), rows.begin(), rows.end());
  };
  EXPECT_EQ(stream(kSize, keep, {.seed = 1, .threads = 4}).outcome, Outcome::solved);
  EXPECT_TRUE(board == solve(kSize, {.seed = 1, .threads = 1}).board);
}

TEST(SearchThreads, MakeTheSameDigits) {
  const auto text_on = [](int threads) {
    std::string text;
    print_solve(kSize, [&](std::string_view piece) { text += piece; }, {},
                {.seed = 2, .limits = {.steps = 1}, .threads = threads});
    return text;
  };
  const std::string text = text_on(4);
  EXPECT_TRUE(text.ends_with(" ]\n") && text == text_on(1));
}

TEST(SearchThreads, StopAtAnInterruptOrAnException) {
  std::atomic<bool> interrupt = false;
  const Printed printed = print_solve(kSize, [&](std::string_view) { interrupt = true; }, {},
                                      {.limits = {.interrupt = &interrupt}, .threads = 4});
  EXPECT_EQ(printed.result.outcome, Outcome::interrupted);
  EXPECT_TRUE(printed.was_cut_off);
  const auto fail = [](std::span<const Row>) { throw std::range_error("enough"); };
  EXPECT_THROW(stream(kSize, fail, {.threads = 4}), std::range_error);
}

TEST(SearchThreads, RunOutOfMemoryCleanlyWhileTheyMakeDigits) {
  const auto print = [](Limits limits) {
    return print_solve(kSize, [](std::string_view) {}, {Printing::Trace::none},
                       {.seed = 3, .limits = limits, .threads = 4})
        .result;
  };
  EXPECT_EQ(print({.memory_bytes = print({}).stats.peak_bytes / 10 * 9}).limit, Limit::memory);
}

}  // namespace
}  // namespace nqueens
