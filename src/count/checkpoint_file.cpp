#include "count/checkpoint_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "nqueens/board.hpp"
#include "system/atomic_file.hpp"

namespace nqueens::counting {
namespace {

namespace fs = std::filesystem;

// Room for a gap from each of 900,000 threads.
constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
constexpr int kMaxLinks = 40;  // as in Linux

// A wrong path is the user's to mend, and a failing disk is not.
[[noreturn]] void fail(int error, const std::string& what) {
  if (error == ENOSPC || error == EDQUOT || error == EFBIG || error == EIO) {
    throw std::system_error(error, std::generic_category(), what);
  }
  throw InputError(fmt::format("{}: {}", what, std::generic_category().message(error)));
}

fs::path resolved(const std::string& name) {
  std::error_code error;
  fs::path path = fs::absolute(name, error);
  // weakly_canonical leaves a link to a file that does not exist yet.
  for (int hops = 0; hops < kMaxLinks && fs::is_symlink(path, error); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  const fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical;
}

}  // namespace

Checkpoint read_checkpoint(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  const auto close = [](std::FILE* file) { file == stdin || std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(path == "-" ? stdin : std::fopen(path.c_str(), "rbe"));
  if (!file) fail(errno, "cannot read " + name);
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t bytes = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), bytes);
    if (text.size() > kMaxBytes) throw InputError(fmt::format("{} is too large to be a checkpoint", name));
  }
  if (const int error = errno; std::ferror(file.get()) != 0) fail(error, "cannot read " + name);
  return decode(text, name);
}

bool is_same_file(const std::string& one, const std::string& other) { return resolved(one) == resolved(other); }

CheckpointFile::CheckpointFile(std::string path) : path_(std::move(path)) {
  struct stat file {};
  if (path_.empty() || path_ == "-" || (stat(path_.c_str(), &file) == 0 && !S_ISREG(file.st_mode))) {
    throw InputError(fmt::format("'{}' cannot be a checkpoint: name an ordinary file", path_));
  }
  // Every save makes a new file, so the lock is on one of its own.
  const fs::path target = resolved(path_);
  lock_path_ = target.parent_path() / fmt::format(".{}.lock", target.filename().string());
  while (!try_lock()) close(lock_);
}

// False if the last owner removed the lock's file meanwhile.
bool CheckpointFile::try_lock() {
  lock_ = open(lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (const int error = errno; lock_ < 0) fail(error, "cannot write " + path_);
  // Where a file system has no locks the count goes on: two counts on one file waste time, but each save is true.
  if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(lock_);
    throw InputError(fmt::format("{} is in use by a running count: stop that one, or name another file", path_));
  }
  struct stat held {};
  struct stat named {};
  return fstat(lock_, &held) == 0 && stat(lock_path_.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

CheckpointFile::~CheckpointFile() {
  unlink(lock_path_.c_str());
  close(lock_);
}

Checkpoint CheckpointFile::resume(const Job& job) const {
  if (access(path_.c_str(), F_OK) != 0 && errno == ENOENT) {
    Checkpoint fresh{.job = job};
    save(fresh);
    return fresh;
  }
  Checkpoint found = read_checkpoint(path_);
  if (found.job != job) {
    throw InputError(fmt::format("{} is the checkpoint of another job ({}, not {}): name another file", path_,
                                 describe(found.job), describe(job)));
  }
  return found;
}

void CheckpointFile::save(const Checkpoint& checkpoint) const {
  system::AtomicFile file(path_);
  file.write(encode(checkpoint));
  file.commit();
}

}  // namespace nqueens::counting
