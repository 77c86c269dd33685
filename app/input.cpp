#include "input.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <system_error>

#include "run/words.hpp"
#include "signals.hpp"

namespace nqueens::app {

std::vector<Option> with_reading_options(std::vector<Option> own) {
  own.push_back({"--base", "0|1", "The number of the input's first row (by default, inferred)"});
  own.push_back({"--transpose", "", "Swap the input's rows and columns"});
  own.push_back({"--size", "N", "The size of the board, for input such as 'b4 d5' that does not give it"});
  return own;
}

text::ReadSettings reading_settings(const Arguments& arguments) {
  constexpr Size kLargestSize = 1'000'000'000'000;
  text::ReadSettings settings{.transpose = arguments.has("--transpose"),
                              .size = arguments.whole("--size", 1, kLargestSize)};
  if (const auto base = arguments.whole("--base", 0, 1)) settings.base = *base;
  return settings;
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
  for (const std::string& note : reading.notes) tell(fmt::format("note: {}: {}", name_, note));
  return reading;
}

std::string Input::read_bytes(std::size_t most) {
  std::string bytes;
  std::string piece(std::size_t{64} << 10, '\0');
  while (const std::size_t size = read(piece.data(), piece.size())) {
    bytes.append(piece, 0, size);
    if (bytes.size() > most)
      throw InputError(fmt::format("{} is larger than {}, which is the limit", name_, spell_bytes(most)));
  }
  return bytes;
}

}  // namespace nqueens::app
