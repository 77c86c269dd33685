// Reading and verifying text. The notes come back beside the result, for Python to pass on.
#include <fmt/format.h>

#include "calls.hpp"
#include "nqueens/trace.hpp"
#include "nqueens/verify.hpp"

namespace nqueens::python {
namespace {

using Notes = std::vector<std::string>;

ReadOptions reading_of(py::handle base, bool is_transposed, py::handle size, Notes& notes) {
  ReadOptions options{.transpose = is_transposed, .name = "text"};
  if (!base.is_none()) {
    if (whole(base, "base") > 1) throw InputError("base, the number of the first row, is 0 or 1");
    options.base = whole(base, "base");
  }
  if (!size.is_none()) options.size = whole(size, "size");
  options.note = [&notes](std::string_view note) { notes.emplace_back(note); };
  options.format_option = [](std::string_view option, std::string_view value) {
    if (option == "queen" || option == "blocked") return fmt::format("{}='{}'", option, value);
    return fmt::format("{}={}", option, value.empty() ? "True" : value);
  };
  return options;
}

py::tuple read_text(const py::bytes& text, py::handle base, bool is_transposed, py::handle size, std::string queen,
                    std::string blocked) {
  Notes notes;
  ReadOptions options = reading_of(base, is_transposed, size, notes);
  options.queen = std::move(queen);
  options.blocked = std::move(blocked);
  const ByteSource source = interruptible_source(text);
  std::vector<FixedBoard> boards;
  const auto keep = [&](const Position& position) { boards.push_back({as_board(position, options.name)}); };
  without_gil([&] { return read_positions(source, options, {.board = keep}); });
  return py::make_tuple(std::move(boards), notes);
}

py::tuple verify_text(const py::bytes& text, py::handle base, bool is_transposed, py::handle size, std::string queen,
                      std::string blocked, bool checks_all, const std::optional<std::string>& rule) {
  Notes notes;
  VerifyOptions options{.read = reading_of(base, is_transposed, size, notes), .all = checks_all};
  options.read.queen = std::move(queen);
  options.read.blocked = std::move(blocked);
  const ByteSource source = interruptible_source(text);
  const auto report = [&](const auto& result) {
    return std::tuple(result.passed, to_text(result, options), to_json(result, options));
  };
  const auto [passed, words, json] = without_gil([&] {
    return rule ? report(verify_trace(source, rule_named(*rule), options)) : report(verify(source, options));
  });
  return py::make_tuple(passed, words, json, notes);
}

}  // namespace

void bind_reading(py::module_& module) {
  module.def("read", read_text);
  module.def("verify", verify_text);
}

}  // namespace nqueens::python
