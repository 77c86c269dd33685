// Pictures, replays and studies.
#include "calls.hpp"
#include "nqueens/compare.hpp"
#include "nqueens/draw.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/watch.hpp"
#include "puzzles.hpp"

namespace nqueens::python {
namespace {

std::string draw(py::handle board, py::handle blocked, bool shows_costs) {
  const Rows rows(board, MinusOne::empty);
  DrawOptions options{.puzzle = puzzle_of({}, blocked), .costs = shows_costs};
  if (!options.puzzle.blocked.empty()) options.puzzle.n = rows.span().size();
  return without_gil([&] { return draw_board(rows.span(), options); });
}

std::string replay_boards(const py::iterable& boards, std::string title) {
  Replay replay({.title = std::move(title)});
  for (const py::handle board : boards) {
    replay.add(Rows(board, MinusOne::empty).span());
    raise_if_interrupted();
  }
  return without_gil([&] { return replay.html(); });
}

std::string replay_search(py::handle size, py::handle start, py::handle given) {
  const Size n = whole(size, "n");
  const Options options = options_of(given);
  const Start first{start.is_none() ? Board() : Rows(start).copy()};
  return without_gil([&] {
    Replay replay;
    EventSink events = replay.events();
    events.wants_candidates = false;
    watch_solve(n, events, options, first);
    return replay.html();
  });
}

// `run(n, seed)` gives an iterable of boards. It must outlive the study.
OutsideSearch outside_search(py::handle run) {
  return [run](Size n, std::uint64_t seed, const Limits& /*limits*/, const BoardSink& visit) {
    const py::gil_scoped_acquire gil;
    for (const py::handle board : run(n, seed)) {
      if (!visit(Rows(board).span())) break;
      raise_if_interrupted();
    }
    return OutsideResult{};
  };
}

Comparison run_study(const std::vector<std::pair<std::string, py::object>>& searches, const py::list& sizes,
                     py::handle runs, py::handle given) {
  Study study;
  for (const auto& [name, run] : searches) {
    study.searches.push_back({.name = name, .outside = run.is_none() ? OutsideSearch() : outside_search(run)});
  }
  for (const py::handle size : sizes) study.sizes.push_back(whole(size, "a size"));
  if (!runs.is_none()) study.runs = whole(runs, "runs");
  const Options options = options_of(given);
  return without_gil([&] { return compare(study, options); });
}

std::string collect(const auto& write) {
  return without_gil([&] {
    std::string text;
    write([&](std::string_view piece) { text += piece; });
    return text;
  });
}

auto writer(StudyFormat format) {
  return [format](const Comparison& self) {
    return collect([&](const TextSink& sink) { write_study(self, format, sink); });
  };
}

}  // namespace

void bind_pages(py::module_& module) {
  module.def("draw", draw);
  module.def("replay_boards", replay_boards);
  module.def("replay_search", replay_search);
  module.def("compare", run_study);
  py::class_<Comparison>(module, "Comparison")
      .def_readonly("notes", &Comparison::notes)
      .def_readonly("seed", &Comparison::seed)
      .def("table", writer(StudyFormat::table))
      .def("csv", writer(StudyFormat::csv))
      .def("json", writer(StudyFormat::json))
      .def("html", [](const Comparison& self, const std::string& call) {
        return collect([&](const TextSink& sink) { write_report(self, call, sink); });
      });
}

}  // namespace nqueens::python
