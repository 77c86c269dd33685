// A tour of the library: solve a large board, watch a search on a small one, and count.
#include <iostream>

#include "nqueens/count.hpp"
#include "nqueens/solve.hpp"

int main() try {
  const nqueens::Result large = nqueens::solve(1'000'000);
  std::cout << "A million queens: " << nqueens::to_string(large.outcome) << ", with " << nqueens::attacks(large.board)
            << " attacks\n";

  nqueens::Options options;
  options.algorithm = "random-restart:sideways=10";
  options.seed = 1;
  nqueens::Observer observer;
  observer.visited = [](const nqueens::Visit& visit) {
    std::cout << nqueens::to_string(visit.board) << " attacks: " << visit.attacks << '\n';
  };
  nqueens::solve(8, options, observer);

  std::cout << "Twelve queens have " << nqueens::count(12).solutions << " solutions\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
