#include "io/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "io/progress.hpp"
#include "signals.hpp"

namespace nqueens::app {
namespace {

constexpr std::size_t kBufferBytes = std::size_t{64} << 10;
// The most that Linux lets any user ask for.
constexpr int kPipeBytes = 1 << 20;

bool is_open_as(const struct stat& file, int descriptor) {
  struct stat open {};
  return fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino;
}

bool is_system_failure(const std::error_code& code) {
  return code.value() == ENOSPC || code.value() == EDQUOT || code.value() == EIO;
}

}  // namespace

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : path) {
  if (path.empty()) throw InputError("the name of the file to write is empty");
  try {
    if (path != "-") open_path(path);
  } catch (const std::system_error& error) {
    if (is_system_failure(error.code())) throw;
    throw InputError(error.what());
  }
  is_terminal_ = isatty(descriptor_) != 0;
}

void Output::open_path(const std::string& path) {
  struct stat file {};
  const bool exists = stat(path.c_str(), &file) == 0;
  // Such as /dev/stdout when that is redirected: replacing the file would cut it off from the shell.
  if (exists && is_open_as(file, STDOUT_FILENO)) return;
  if (!exists || (S_ISREG(file.st_mode) && !is_open_as(file, STDERR_FILENO))) {
    descriptor_ = file_.emplace(path).descriptor();
  } else if (descriptor_ = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC); descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
  }
}

Output::~Output() {
  if (!file_ && descriptor_ != STDOUT_FILENO) close(descriptor_);
}

void Output::write(std::string_view text) {
  is_empty_ &= text.empty();
  if (buffer_.size() + text.size() > kBufferBytes) flush();
  if (text.size() >= kBufferBytes) return send(text);
  buffer_ += text;
  if (is_terminal_ && text.ends_with('\n')) flush();
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::write_lasting(std::string_view text) {
  is_empty_ &= text.empty();
  flush();
  send(text, true);
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::finish() {
  flush();
  if (file_ && !is_abandoned_) file_->commit();
}

void Output::send(std::string_view text, bool is_lasting) {
  if (text.empty()) return;
  if (is_terminal_) {
    clear_progress();
    hold_progress(!text.ends_with('\n'));
  }
  if (!is_pipe_grown_ && text.size() >= kBufferBytes) {
    is_pipe_grown_ = true;
    is_pipe_ = fcntl(descriptor_, F_SETPIPE_SZ, kPipeBytes) > 0;
  }
  while (!text.empty()) {
    const iovec bytes{const_cast<char*>(text.data()), text.size()};
    ssize_t written = is_lasting && is_pipe_ ? vmsplice(descriptor_, &bytes, 1, 0) : -1;
    // A sandbox may forbid vmsplice, and any other failure shows again here.
    if (written < 0) written = ::write(descriptor_, text.data(), text.size());
    if (written < 0 && errno == EAGAIN) {
      pollfd room{.fd = descriptor_, .events = POLLOUT};
      poll(&room, 1, -1);
    } else if (written < 0 && errno != EINTR) {
      throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
    }
    text.remove_prefix(std::max<ssize_t>(written, 0));
    if (!text.empty() && interrupted()) throw Interrupted{};
  }
}

}  // namespace nqueens::app
