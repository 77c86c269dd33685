#include "io/input.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include "signals.hpp"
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
  const bool is_text = looks_like_board && access(start->c_str(), F_OK) != 0;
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

Input::Input(const std::string& path) : name_(path == "-" ? "standard input" : path) {
  if (path == "-") {
    if (isatty(STDIN_FILENO) != 0) tell("reading from the keyboard; end with Ctrl-D, or give a FILE");
    return;
  }
  descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ >= 0) return;
  if (interrupted()) throw Interrupted{};
  const char* const cure =
      path.starts_with('[') ? "; a board itself goes in by a pipe: echo '[ 2 0 3 1 ]' | nqueens ..." : "";
  throw InputError(fmt::format("cannot read {}: {}{}", path, std::strerror(errno), cure));
}

Input::~Input() {
  if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::size_t Input::read(char* buffer, std::size_t capacity) {
  for (;;) {
    if (interrupted()) throw Interrupted{};
    const ssize_t size = ::read(descriptor_, buffer, capacity);
    if (size >= 0) return size;
    if (errno == EISDIR) throw InputError(fmt::format("cannot read {}: it is a folder, not a file", name_));
    if (errno == EAGAIN) {
      pollfd more{.fd = descriptor_, .events = POLLIN};
      poll(&more, 1, -1);
    } else if (errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot read " + name_);
    }
  }
}

text::Reading Input::read_boards(const text::ReadSettings& settings, const text::Receiver& receiver) {
  const auto source = [this](char* buffer, std::size_t capacity) { return read(buffer, capacity); };
  text::Reading reading = text::read_positions(source, name_, settings, receiver);
  tell_notes(name_, reading);
  return reading;
}

std::string Input::read_bytes(std::size_t most) {
  std::string bytes;
  std::string piece(std::size_t{64} << 10, '\0');
  while (const std::size_t size = read(piece.data(), piece.size())) {
    bytes.append(piece, 0, size);
    if (bytes.size() > most)
      throw InputError(fmt::format("{} is larger than {}, which is the limit", name_, format_bytes(most)));
  }
  return bytes;
}

}  // namespace nqueens::app
