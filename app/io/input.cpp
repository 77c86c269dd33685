#include "io/input.hpp"

#include <fmt/format.h>

#include "words/format.hpp"

namespace nqueens::app {
namespace {

void tell_notes(std::string_view name, const text::Reading& reading) {
  for (const std::string& note : reading.notes) tell(fmt::format("note: {}: {}", name, note));
}

}  // namespace

std::vector<Option> with_reading_options(std::vector<Option> own) {
  own.push_back({"--base", "0|1", "The number of the input's first row (default: inferred)"});
  own.push_back({"--transpose", "", "Swap the input's rows and columns"});
  own.push_back({"--size", "N", "The size of the board, for input such as 'b4 d5' that does not give it"});
  return own;
}

text::ReadSettings reading_settings(const Arguments& arguments) {
  constexpr Size kMaxInputSize = 1'000'000'000'000;
  text::ReadSettings settings{.transpose = arguments.has("--transpose"),
                              .size = arguments.whole("--size", 1, kMaxInputSize)};
  if (const auto base = arguments.whole("--base", 0, 1)) settings.base = *base;
  return settings;
}

Board read_start(const Arguments& arguments) {
  const std::optional<std::string> start = arguments.text("--start");
  if (!start) {
    for (const Option& option : with_reading_options({})) {
      if (arguments.has(option.name))
        throw InputError(fmt::format("{} says how to read --start, which is missing", option.name));
    }
    return {};
  }
  // A mistyped name is reported as a missing file, not as text that holds no board.
  const bool looks_like_board = start->find_first_of("[({, \n") != std::string::npos;
  const bool is_text = looks_like_board && system::kind_of(*start) == system::FileKind::missing;
  const text::ReadSettings settings = reading_settings(arguments);
  text::Position last;
  const text::Receiver receiver{[&](const text::Position& position) { last = position; }};
  std::string name = "--start";
  text::Reading reading;
  if (is_text) {
    reading = text::read_positions(text::source_of(*start), name, settings, receiver);
    tell_notes(name, reading);
  } else {
    Input input(*start);
    name = input.name();
    reading = input.read_boards(settings, receiver);
  }
  if (reading.boards > 1) tell(fmt::format("note: {}: starting from the last of {} boards", name, reading.boards));
  return text::as_board(last, name);
}

Input::Input(const std::string& path) {
  if (path.starts_with('[') && system::kind_of(path) == system::FileKind::missing) {
    throw InputError(fmt::format(
        "cannot read {}: No such file or directory; a board itself goes in by a pipe: echo '[ 2 0 3 1 ]' | nqueens ...",
        path));
  }
  file_ = system::File::open_to_read(path);
  if (path == "-" && file_.is_terminal()) tell("reading from the keyboard; end with Ctrl-D, or give a FILE");
}

text::Reading Input::read_boards(const text::ReadSettings& settings, const text::Receiver& receiver) {
  const auto source = [this](char* buffer, std::size_t capacity) { return file_.read(buffer, capacity); };
  text::Reading reading = text::read_positions(source, name(), settings, receiver);
  tell_notes(name(), reading);
  return reading;
}

std::string Input::read_bytes(std::size_t most) {
  if (std::optional<std::string> bytes = file_.read_all(most)) return std::move(*bytes);
  throw InputError(fmt::format("{} is larger than {}, which is the limit", name(), format_bytes(most)));
}

}  // namespace nqueens::app
