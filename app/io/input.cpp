#include "io/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace nqueens::app {
namespace {

ReadOptions named(ReadOptions options, const std::string& name) {
  options.name = name;
  options.note = [name](std::string_view note) { tell(fmt::format("note: {}: {}", name, note)); };
  return options;
}

// As it would be typed in a shell.
std::string format_flag(std::string_view option, std::string_view value) {
  const bool is_plain = std::ranges::all_of(value, [](unsigned char byte) { return std::isalnum(byte) != 0; });
  if (is_plain) return fmt::format("--{}{}{}", option, value.empty() ? "" : " ", value);
  return fmt::format("--{0} {1}{2}{1}", option, value == "'" ? '"' : '\'', value);
}

}  // namespace

std::vector<Option> with_reading_options(std::vector<Option> own) {
  own.push_back({"--base", "0|1", "The number of the input's first row (default: inferred)"});
  own.push_back({"--transpose", "", "Swap the input's rows and columns"});
  own.push_back({"--size", "N", "The size of the board, for input such as 'b4 d5' that does not give it"});
  own.push_back({"--queen", "MARK", "The character that is a queen in a grid (default: inferred)"});
  own.push_back({"--blocked", "MARK", "The character that is a blocked square in a grid (default: #)"});
  return own;
}

ReadOptions reading_options(const Arguments& arguments) {
  constexpr Size kMaxInputSize = 1'000'000'000'000;
  ReadOptions options{.transpose = arguments.has("--transpose"),
                      .size = arguments.whole("--size", 1, kMaxInputSize),
                      .queen = arguments.text("--queen").value_or(""),
                      .blocked = arguments.text("--blocked").value_or(""),
                      .format_option = format_flag};
  if (const auto base = arguments.whole("--base", 0, 1)) options.base = *base;
  return options;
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
  const ReadOptions options = reading_options(arguments);
  Position last;
  const Receiver receiver{.board = [&](const Position& position) { last = position; }, .skips_damaged = true};
  std::string name = "--start";
  Reading reading;
  if (is_text) {
    reading = read_positions(source_of(*start), named(options, name), receiver);
  } else {
    Input input(*start);
    name = input.name();
    reading = input.read_boards(options, receiver);
  }
  if (reading.boards > 1) tell(fmt::format("note: {}: starting from the last of {} boards", name, reading.boards));
  return as_board(last, name);
}

std::vector<Board> read_population(const Arguments& arguments) {
  Input input(*arguments.text("--population"));
  std::vector<Board> boards;
  const auto keep = [&](const Position& position) { boards.push_back(as_board(position, input.name())); };
  input.read_boards(reading_options(arguments), {keep});
  return boards;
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

ByteSource Input::source() {
  return [this](char* buffer, std::size_t capacity) { return file_.read(buffer, capacity); };
}

ReadOptions Input::options(ReadOptions options) const { return named(std::move(options), name()); }

Reading Input::read_boards(const ReadOptions& options, const Receiver& receiver) {
  return read_positions(source(), named(options, name()), receiver);
}

std::string Input::read_bytes(std::size_t most) {
  if (std::optional<std::string> bytes = file_.read_all(most)) return std::move(*bytes);
  throw InputError(fmt::format("{} is larger than {} MiB, which is the limit", name(), most >> 20));
}

}  // namespace nqueens::app
