// Solving, counting and completing.
#include <fmt/format.h>

#include "calls.hpp"
#include "nqueens/count.hpp"
#include "nqueens/solve.hpp"
#include "puzzles.hpp"

namespace nqueens::python {
namespace {

using namespace py::literals;

constexpr std::uint64_t kDefaultTraceBytes = 2'000'000'000;

py::dict describe_result(Result&& result) {
  py::dict fields = describe(result);
  fields["board"] = result.board.empty() ? py::none() : py::cast(FixedBoard{std::move(result.board)});
  fields["attacks"] = result.attacks;
  fields["seed"] = result.seed;
  return fields;
}

py::dict solve_board(py::handle size, py::handle start, bool keeps_trace, py::handle given) {
  const Size n = whole(size, "n");
  const Options options = options_of(given);
  const std::optional<Rows> rows = start.is_none() ? std::nullopt : std::optional(Rows(start));
  if (rows && rows->span().size() != n) {
    throw InputError(fmt::format("start has {} columns, but n is {}", rows->span().size(), n));
  }
  std::vector<FixedBoard> trace;
  Observer observer;
  if (keeps_trace) {
    observer.visited = [&](const Visit& visit) {
      constexpr std::uint64_t kBytesAroundBoard = 200;
      const std::uint64_t limit = options.limits.memory_bytes.value_or(kDefaultTraceBytes);
      if ((trace.size() + 1) * (visit.board.size_bytes() + kBytesAroundBoard) > limit) {
        throw OutOfMemory(fmt::format("the trace passes {} bytes at board {}; give max_steps, or a higher memory_limit",
                                      limit, trace.size() + 1));
      }
      trace.push_back({{visit.board.begin(), visit.board.end()}});
    };
  }
  Result result =
      without_gil([&] { return rows ? solve_from(rows->span(), options, observer) : solve(n, options, observer); });
  if (result.limit == Limit::memory) throw OutOfMemory(result.reason);
  py::dict fields = describe_result(std::move(result));
  fields["trace"] = keeps_trace ? py::cast(std::move(trace)) : py::none();
  return fields;
}

py::int_ exact_total(const Count& count) {
  require_finished(count);
  return {py::str(count.total().decimal())};
}

py::int_ count_solutions(py::handle size, bool is_unique, py::handle given) {
  const Size n = whole(size, "n");
  const Options options = options_of(given);
  return exact_total(without_gil([&] { return is_unique ? count_unique(n, options) : count(n, options); }));
}

py::dict complete_board(py::handle board, py::handle blocked, py::handle given) {
  const Puzzle puzzle = puzzle_of(Rows(board, MinusOne::empty).span(), blocked);
  const Options options = options_of(given);
  Result result = without_gil([&] { return complete(puzzle, options); });
  if (result.limit == Limit::memory) throw OutOfMemory(result.reason);
  return describe_result(std::move(result));
}

py::dict list_algorithms() {
  py::dict all;
  for (const Algorithm& algorithm : algorithms()) {
    std::string help = algorithm.summary;
    for (const Algorithm::Setting& setting : algorithm.settings) {
      help += fmt::format("\n  {}: {} (default: {})", setting.name, setting.summary, setting.default_value);
    }
    all[py::str(algorithm.name)] = help;
  }
  return all;
}

}  // namespace

void bind_searches(py::module_& module) {
  module.def("solve", solve_board);
  module.def("count", count_solutions);
  module.def("complete", complete_board);
  module.def("algorithms", list_algorithms, "The name of each search, with its summary and settings.");
}

}  // namespace nqueens::python
