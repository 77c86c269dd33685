#include "calls.hpp"

#include <algorithm>
#include <climits>

namespace nqueens::python {

Options options_of(py::handle given) {
  const auto optional_whole = [&](const char* name) -> std::optional<std::uint64_t> {
    const py::object value = given.attr(name);
    return value.is_none() ? std::nullopt : std::optional(whole(value, name));
  };
  Options options;
  options.algorithm = given.attr("algorithm").cast<std::string>();
  options.seed = optional_whole("seed");
  options.limits.steps = optional_whole("max_steps");
  options.limits.evaluations = optional_whole("max_evaluations");
  options.limits.seconds = given.attr("time_limit").cast<std::optional<double>>();
  options.limits.memory_bytes = optional_whole("memory_limit");
  options.threads = static_cast<int>(std::min<std::uint64_t>(optional_whole("threads").value_or(0), INT_MAX));
  options.progress = [given](const Progress& progress) {
    const py::gil_scoped_acquire gil;
    raise_if_interrupted();
    given.attr("report")(progress.unit, progress.done, progress.total, progress.seconds);
  };
  return options;
}

ByteSource interruptible_source(std::string_view bytes) {
  return [bytes, done = std::size_t{0}](char* buffer, std::size_t capacity) mutable {
    // Taking the GIL can mean a wait of some milliseconds, so it is done seldom.
    constexpr int kBitsBetweenSignals = 22;
    const std::size_t before = done;
    done += bytes.copy(buffer, capacity, done);
    if (before >> kBitsBetweenSignals != done >> kBitsBetweenSignals) {
      const py::gil_scoped_acquire gil;
      raise_if_interrupted();
    }
    return done - before;
  };
}

void require_finished(const Count& count) {
  if (count.limit == Limit::memory) throw OutOfMemory(count.reason);
  if (count.outcome != Outcome::solved) throw LimitReached(count.reason);
}

}  // namespace nqueens::python
