#include "signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <csignal>

#include "cli/command.hpp"

namespace nqueens::app {
namespace {

std::atomic<bool> deferred = false, received = false;

// Without SA_RESTART, so that the signal breaks a blocking call.
void set_handler(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  sigaction(signal, &action, nullptr);
}

void on_interrupt(int /*signal*/) {
  if (!deferred) _exit(static_cast<int>(Status::interrupted));
  received = true;
  // A call that starts to block just after the flag was looked at would otherwise never return.
  constexpr timeval kNudge{.tv_sec = 0, .tv_usec = 250'000};
  const itimerval timer{.it_interval = kNudge, .it_value = kNudge};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

void handle_signals() {
  set_handler(SIGINT, on_interrupt);
  set_handler(SIGTERM, on_interrupt);
  set_handler(SIGALRM, [](int) {});
  // A parent such as Python may have left it ignored, and a closed pipe must end the program silently.
  set_handler(SIGPIPE, SIG_DFL);
  // A file-size limit is then a failed write, like a full disk.
  set_handler(SIGXFSZ, SIG_IGN);
}

const std::atomic<bool>& defer_interrupts() {
  deferred = true;
  return received;
}

bool interrupted() { return received; }

}  // namespace nqueens::app
