// SIGINT and SIGTERM end the program with status 130: at once, unless a command has something to save or report.
#pragma once

#include <atomic>

namespace nqueens::app {

// Thrown where a wait for input or output is given up because of a signal.
struct Interrupted {};

void handle_signals();

// From now on a signal only sets this flag. Blocking calls then fail with EINTR, again and again, so none can hang.
const std::atomic<bool>& defer_interrupts();

bool interrupted();

}  // namespace nqueens::app
