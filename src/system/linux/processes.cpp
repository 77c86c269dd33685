#include "system/linux/processes.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

namespace nqueens::system {
namespace {

// 0 if the text does not start with a number.
pid_t process_named(const char* text) { return static_cast<pid_t>(std::strtol(text, nullptr, 10)); }

// /proc/ID/stat reads "ID (name) state parent ...", where the name may hold anything.
pid_t parent_of(pid_t process) {
  const int file = open(fmt::format("/proc/{}/stat", process).c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return -1;
  std::array<char, 256> stat{};
  const ssize_t size = read(file, stat.data(), stat.size() - sizeof ") S ");
  close(file);
  const char* const name_end = size > 0 ? std::strrchr(stat.data(), ')') : nullptr;
  return name_end == nullptr ? -1 : process_named(name_end + std::strlen(") S "));
}

}  // namespace

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  if (siginfo_t any{}; waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) != 0) return children;
  DIR* const processes = opendir("/proc");
  if (processes == nullptr) return children;
  while (const dirent* const entry = readdir(processes)) {
    const pid_t process = process_named(entry->d_name);
    if (process > 0 && parent_of(process) == getpid()) children.push_back(process);
  }
  closedir(processes);
  return children;
}

std::optional<Reaped> kill_and_reap(pid_t child) {
  const int flags = kill(child, SIGKILL) == 0 ? 0 : WNOHANG;
  Reaped ended;
  pid_t reaped = 0;
  do {
    reaped = wait4(child, &ended.wait_status, flags, &ended.usage);
  } while (reaped < 0 && errno == EINTR);
  return reaped == child ? std::optional(ended) : std::nullopt;
}

void end_descendants(std::vector<pid_t> spared) {
  for (;;) {
    std::vector<pid_t> children = own_children();
    std::erase_if(children, [&](pid_t child) { return std::ranges::find(spared, child) != spared.end(); });
    if (children.empty()) return;
    // All are stopped before any is waited for, each with the group that it leads, so that none has time to fork.
    for (const pid_t child : children) {
      if (getpgid(child) == child) kill(-child, SIGKILL);
      kill(child, SIGKILL);
    }
    for (const pid_t child : children) {
      if (!kill_and_reap(child)) spared.push_back(child);
    }
  }
}

}  // namespace nqueens::system
