// Python's given queens and blocked squares as a Puzzle.
#pragma once

#include <fmt/format.h>

#include "arguments.hpp"
#include "nqueens/complete.hpp"

namespace nqueens::python {

// `blocked` is an iterable of (row, column).
inline Puzzle puzzle_of(std::span<const Row> given, py::handle blocked) {
  Puzzle puzzle{.n = given.size()};
  for (Size column = 0; column < given.size(); ++column) {
    if (given[column] != kNoQueen) puzzle.queens.push_back({given[column], column});
  }
  if (!py::isinstance<py::iterable>(blocked)) throw WrongType("blocked is a list of squares, each (row, column)");
  for (const py::handle square : blocked) {
    if (PySequence_Check(square.ptr()) == 0 || py::len(square) != 2) {
      throw WrongType(fmt::format("blocked[{}] is not a square, which is (row, column)", puzzle.blocked.size()));
    }
    const auto pair = py::reinterpret_borrow<py::sequence>(square);
    puzzle.blocked.push_back(
        {whole(py::object(pair[0]), "a blocked row"), whole(py::object(pair[1]), "a blocked column")});
  }
  return puzzle;
}

}  // namespace nqueens::python
