// Killing the process group is not enough, since a program can leave it. So this process adopts every orphan below it,
// and ends those too.
#include "child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <system_error>

#include "nqueens/board.hpp"
#include "processes.hpp"
#include "read/decoder.hpp"
#include "read/tokenizer.hpp"
#include "signals.hpp"
#include "words/parse.hpp"

namespace nqueens::app {
namespace {

// The most that Linux lets any user ask for.
constexpr int kPipeBytes = 1 << 20;
constexpr std::size_t kErrorBytesKept = 4096;

[[noreturn]] void fail(const char* action) { throw std::system_error(errno, std::generic_category(), action); }

// Where to look for the program. execvp would do this, but hands a file that it cannot run to a shell.
std::vector<std::string> places_of(const std::string& program) {
  if (program.empty() || program.find('/') != std::string::npos) return {program};
  const char* const path = std::getenv("PATH");
  std::vector<std::string> places;
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin:/bin", ':')) {
    places.push_back(fmt::format("{}/{}", folder.empty() ? "." : folder, program));
  }
  return places;
}

[[noreturn]] void refuse_start(const std::string& program, int error) {
  std::string cure;
  if (error == EACCES || error == ENOEXEC) {
    cure = fmt::format("; put its interpreter first, as in: nqueens grade -- python3 {}", program);
  } else if (access(program.c_str(), F_OK) == 0) {
    cure = program.find('/') == std::string::npos
               ? fmt::format("; for the file in this folder, write ./{}", program)
               : "; the interpreter on its first line is missing, or that line ends in CRLF";
  } else if (program.find(' ') != std::string::npos) {
    cure = "; give the command as separate words, with no quotes around them all";
  }
  throw InputError(fmt::format("cannot start '{}': {}{}", program, std::strerror(error), cure));
}

// A closed terminal or Ctrl-\ does not reach the child's group, so both go the way of SIGTERM.
void end_on_hangup_too() {
  for (const int signal : {SIGHUP, SIGQUIT}) {
    if (std::signal(signal, [](int) { raise(SIGTERM); }) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

void Child::Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe");
  reading.reset(ends[0]);
  writing.reset(ends[1]);
}

Child::Child(std::vector<std::string> command, double time_limit)
    : bystanders_(own_children()), time_limit_(time_limit) {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  std::signal(SIGCHLD, SIG_DFL);  // if it were ignored, no exit could be waited for
  end_on_hangup_too();
  fcntl(output_.reading.get(), F_SETPIPE_SZ, kPipeBytes);
  for (const Pipe* pipe : {&output_, &errors_}) fcntl(pipe->reading.get(), F_SETFL, O_NONBLOCK);
  start(command);
  output_.writing.reset();
  errors_.writing.reset();
  exit_notice_.reset(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
}

void Child::start(std::vector<std::string>& command) {
  const std::vector<std::string> places = places_of(command[0]);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  Pipe failure;
  started_ = std::chrono::steady_clock::now();
  id_ = fork();
  if (id_ < 0) fail("cannot start a process");
  if (id_ == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGXFSZ, SIG_DFL);
    dup2(output_.writing.get(), STDOUT_FILENO);
    dup2(errors_.writing.get(), STDERR_FILENO);
    close(STDIN_FILENO);
    open("/dev/null", O_RDONLY);
    int error = ENOENT;
    for (const std::string& place : places) {
      execv(place.c_str(), words.data());
      if (errno != ENOENT && errno != ENOTDIR) error = errno;
    }
    _exit(write(failure.writing.get(), &error, sizeof error) > 0 ? 126 : 127);
  }
  failure.writing.reset();
  int error = 0;
  while (::read(failure.reading.get(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error == 0) return;
  stop();
  refuse_start(command[0], error);
}

// It is left unreaped, so that its number, which is also its group's, cannot pass to another process.
bool Child::has_exited() const {
  siginfo_t news{};
  return waitid(P_PID, id_, &news, WEXITED | WNOHANG | WNOWAIT) == 0 && news.si_pid != 0;
}

void Child::read_errors() {
  std::array<char, std::size_t{64} << 10> piece;  // all that its pipe holds
  const ssize_t size = errors_.reading.get() < 0 ? -1 : ::read(errors_.reading.get(), piece.data(), piece.size());
  if (size == 0) errors_.reading.reset();
  if (size <= 0) return;
  const std::size_t kept = std::min<std::size_t>(size, kErrorBytesKept);
  last_errors_.append(piece.data() + size - kept, kept);
  last_errors_.erase(0, last_errors_.size() - std::min(last_errors_.size(), kErrorBytesKept));
}

// False once it has exited.
bool Child::wait_for_output() {
  for (;;) {
    std::array<pollfd, 3> waits = {
        {{output_.reading.get(), POLLIN}, {errors_.reading.get(), POLLIN}, {exit_notice_.get(), POLLIN}}};
    // A kernel too old to give notice of the exit is asked often instead.
    const bool has_notice = exit_notice_.get() >= 0;
    const double milliseconds = std::clamp(std::ceil((time_limit_ - seconds()) * 1000), 0.0, has_notice ? 1000.0 : 2.0);
    if (poll(waits.data(), waits.size(), static_cast<int>(milliseconds)) < 0 && errno != EINTR)
      fail("cannot wait for the program");
    if (interrupted()) throw Interrupted{};
    const bool late = seconds() >= time_limit_;
    if ((late || !has_notice || waits[2].revents != 0) && has_exited()) return false;
    if (late) throw OutOfTime{};
    if (waits[1].revents != 0) read_errors();
    if (waits[0].revents != 0) return true;
  }
}

std::size_t Child::read(char* buffer, std::size_t capacity) {
  while (!lifetime_) {
    if (!wait_for_output()) {
      lifetime_ = seconds();
      stop();
      read_errors();
      int left = 0;
      if (ioctl(output_.reading.get(), FIONREAD, &left) == 0) left_in_pipe_ = left;
      break;
    }
    const ssize_t size = ::read(output_.reading.get(), buffer, capacity);
    if (size > 0) return size;
    if (size == 0) output_.reading.reset();  // it closed its output, but the run lasts until it exits
  }
  const ssize_t size =
      left_in_pipe_ == 0 ? 0 : ::read(output_.reading.get(), buffer, std::min(capacity, left_in_pipe_));
  left_in_pipe_ -= std::max<ssize_t>(size, 0);
  return std::max<ssize_t>(size, 0);
}

void Child::stop() {
  if (id_ <= 0) return;
  kill(-id_, SIGKILL);
  wait_status_ = kill_and_reap(id_).value_or(0);
  id_ = -1;
  end_descendants(bystanders_);
}

double Child::seconds() const {
  return lifetime_.value_or(std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count());
}

std::string Child::crash() const {
  if (wait_status_ == 0) return "";
  std::string how = WIFEXITED(wait_status_)
                        ? fmt::format("exit status {}", WEXITSTATUS(wait_status_))
                        : fmt::format("signal {} ({})", WTERMSIG(wait_status_), strsignal(WTERMSIG(wait_status_)));
  // Decoding also takes out whatever could steer the terminal.
  const std::string errors = text::decode(last_errors_);
  const std::size_t last = errors.find_last_not_of(" \t\n");
  if (last == std::string::npos) return how;
  const std::size_t first = errors.rfind('\n', last) + 1;
  const std::string_view line = text::trimmed(std::string_view(errors).substr(first, last + 1 - first));
  constexpr std::size_t kLongestLine = 200;
  std::size_t size = 0;
  while (size < std::min(line.size(), kLongestLine)) size += text::character_size(line.substr(size));
  return fmt::format("{}: {}{}", how, line.substr(0, size), size < line.size() ? "..." : "");
}

}  // namespace nqueens::app
