// The counter of the textbooks, as a yardstick: backtracking on bit masks, with the mirror symmetry, on one thread.
#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>

namespace {

// Each mask holds the squares of the next row that are attacked along one kind of line.
std::uint64_t completions(std::uint32_t row, std::uint32_t columns, std::uint32_t falling, std::uint32_t rising) {
  if (columns == row) return 1;
  std::uint64_t found = 0;
  std::uint32_t safe = row & ~(columns | falling | rising);
  while (safe != 0) {
    const std::uint32_t queen = safe & (0 - safe);
    safe ^= queen;
    found += completions(row, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return found;
}

}  // namespace

int main(int argc, char** argv) {
  const long n = argc == 2 ? std::strtol(argv[1], nullptr, 10) : 0;
  if (n < 1 || n > 28) {
    std::fputs("usage: textbook_count N, from 1 to 28\n", stderr);
    return 2;
  }
  const auto starting_in = [n](int column) {
    return completions((1U << n) - 1, 1U << column, 2U << column, 1U << column >> 1);
  };
  std::uint64_t found = n % 2 == 1 ? starting_in(n / 2) : 0;
  for (int column = 0; column < n / 2; ++column) found += 2 * starting_in(column);
  fmt::print("{}\n", found);
}
