#include "run/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <system_error>

#include "run/random.hpp"

namespace nqueens {
namespace {

constexpr int kMaxLinks = 40;  // as in Linux
constexpr mode_t kNewFileMode = 0666;

std::string folder_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "./" : path.substr(0, slash + 1);
}

// Unlike realpath, this also follows a link to a file that does not exist yet.
std::string follow_links(std::string path) {
  std::array<char, PATH_MAX> link{};
  for (int hops = 0; hops < kMaxLinks; ++hops) {
    const ssize_t length = readlink(path.c_str(), link.data(), link.size());
    if (length <= 0) break;
    path = (link[0] == '/' ? "" : folder_of(path)).append(link.data(), length);
  }
  return path;
}

}  // namespace

AtomicFile::AtomicFile(std::string path)
    : path_(std::move(path)), target_(follow_links(path_)), folder_(folder_of(target_)) {
  // Renaming would get round a file's write protection.
  if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) fail();
#ifdef O_TMPFILE
  // A file with no name vanishes with the process, however that ends.
  if (access("/proc/self/fd", F_OK) == 0) {
    descriptor_ = open(folder_.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kNewFileMode);
  }
#endif
  if (descriptor_ < 0) name_draft(true);
  if (struct stat old{}; stat(target_.c_str(), &old) == 0) fchmod(descriptor_, old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void AtomicFile::commit() {
  if (fsync(descriptor_) != 0) fail();
  if (draft_.empty()) name_draft(false);
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  // Makes the new name durable. Some file systems cannot sync a folder, and the file is whole either way.
  if (const int folder = open(folder_.c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
    fsync(folder);
    close(folder);
  }
}

void AtomicFile::name_draft(bool create) {
  const std::string name = fmt::format("{}.nqueens-{}-{:08x}", folder_, getpid(), fresh_seed());
  if (create) {
    descriptor_ = open(name.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, kNewFileMode);
    if (descriptor_ < 0) fail();
  } else {
    const std::string handle = fmt::format("/proc/self/fd/{}", descriptor_);
    if (linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
  }
  draft_ = name;
}

void AtomicFile::fail() const {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write " + path_);
}

}  // namespace nqueens
