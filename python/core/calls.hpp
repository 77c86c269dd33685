// Long calls: they let other Python threads run, and still notice Ctrl-C.
#pragma once

#include "arguments.hpp"
#include "nqueens/options.hpp"
#include "nqueens/text.hpp"

namespace nqueens::python {

// Runs Python's signal handlers, and throws what they raise. It needs the GIL.
inline void raise_if_interrupted() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

auto without_gil(const auto& work) {
  const py::gil_scoped_release release;
  return work();
}

// From a nqueens._options.Options, which must outlive the result. Its progress callback takes the GIL, and throws after
// Ctrl-C.
Options options_of(py::handle given);

// A source of these bytes for use without the GIL. It too throws after Ctrl-C.
ByteSource interruptible_source(std::string_view bytes);

// The fields that a Result and a Count share.
py::dict describe(const auto& result) {
  using namespace py::literals;
  const Stats& stats = result.stats;
  return py::dict("outcome"_a = to_string(result.outcome), "reason"_a = result.reason, "steps"_a = stats.steps,
                  "restarts"_a = stats.restarts, "evaluations"_a = stats.evaluations, "nodes"_a = stats.nodes,
                  "peak_bytes"_a = stats.peak_bytes, "seconds"_a = stats.seconds);
}

// Raised where a count or a list meets its time limit, and so has no answer.
class LimitReached : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws unless the count is exact.
void require_finished(const Count& count);

void bind_boards(py::module_& module);
void bind_searches(py::module_& module);
void bind_solutions(py::module_& module);
void bind_reading(py::module_& module);
void bind_pages(py::module_& module);

}  // namespace nqueens::python
