// Finding and ending the processes below this one.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <optional>
#include <vector>

namespace nqueens::system {

// With those that were adopted as orphans.
std::vector<pid_t> own_children();

struct Reaped {
  int wait_status = 0;
  rusage usage{};
};

// Gives nothing if it may not be killed, as when it has become another user.
std::optional<Reaped> kill_and_reap(pid_t child);

// Ends every child but the `spared`, then the orphans that this leaves, and so on. The process must be a subreaper.
void end_descendants(std::vector<pid_t> spared);

}  // namespace nqueens::system
