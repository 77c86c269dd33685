// Where results go: standard output, a device or pipe, or a file that is replaced whole or not at all.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "run/atomic_file.hpp"
#include "write/board_text.hpp"

namespace nqueens::app {

// Writing throws std::system_error, or Interrupted if a signal arrives while the reader is not reading.
class Output {
 public:
  // "-" is standard output. Throws InputError if the path cannot be opened.
  explicit Output(const std::string& path = "-");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  void write(std::string_view text);
  void line(std::string_view text);
  // For text on mapped pages that never change again: a pipe is handed the pages themselves, in place of a copy.
  void write_lasting(std::string_view text);
  TextSink sink() {
    return [this](std::string_view text) { write(text); };
  }
  // Sends what is buffered, for a reader who is waiting. A terminal needs no such call.
  void flush();

  // Says that the output is not whole, so that an old file stays as it was.
  void abandon() { is_abandoned_ = true; }
  bool empty() const { return is_empty_; }
  // Flushes, and puts a file in its place unless it was abandoned.
  void finish();

 private:
  void open_path(const std::string& path);
  void send(std::string_view text, bool is_lasting = false);

  std::string name_;
  std::optional<AtomicFile> file_;
  int descriptor_ = 1;
  std::string buffer_;
  bool is_terminal_ = false, is_empty_ = true, is_abandoned_ = false, is_pipe_grown_ = false, is_pipe_ = false;
};

}  // namespace nqueens::app
