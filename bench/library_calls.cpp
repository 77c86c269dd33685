// Prints the seconds that one call of the library takes, for python_calls.py: library_calls solve|count
#include <chrono>
#include <iostream>

#include "nqueens/count.hpp"
#include "nqueens/solve.hpp"

int main(int argc, char** argv) try {
  const auto start = std::chrono::steady_clock::now();
  const nqueens::Outcome outcome = argc > 1 && std::string_view(argv[1]) == "count"
                                       ? nqueens::count(17).outcome
                                       : nqueens::solve(10'000'000, {.seed = 1}).outcome;
  std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n';
  return outcome == nqueens::Outcome::solved ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
