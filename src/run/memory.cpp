#include "run/memory.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <limits>
#include <new>
#include <utility>

#include "words/format.hpp"

namespace nqueens {
namespace {

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
constexpr std::align_val_t kCacheLine{64};
constexpr std::size_t kHugePage = std::size_t{2} << 20;

// The number that follows `key` in a file, or that starts the file if there is no key.
std::uint64_t number_in(const std::string& path, std::string_view key = {}) {
  std::ifstream file(path);
  for (std::string word; !key.empty() && file >> word && word != key;) {
  }
  std::uint64_t number = 0;
  return file >> number ? number : kUnlimited;
}

std::uint64_t control_group_limit() {
  std::uint64_t limit = kUnlimited;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    // A limit on any ancestor holds too.
    for (std::string group = line.substr(line.find('/')) + '/'; !group.empty();) {
      group.erase(group.rfind('/'));
      limit = std::min(limit, number_in(unified ? "/sys/fs/cgroup" + group + "/memory.max"
                                                : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes"));
    }
  }
  return limit;
}

std::uint64_t usable_memory() {
  std::uint64_t usable = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  if (const std::uint64_t kilobytes = number_in("/proc/meminfo", "MemAvailable:"); kilobytes != kUnlimited) {
    usable = kilobytes * 1024;
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit limit{}; getrlimit(resource, &limit) == 0) usable = std::min<std::uint64_t>(usable, limit.rlim_cur);
  }
  return std::min(usable, control_group_limit());
}

void* map_pages(std::size_t bytes) {
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

[[noreturn]] void refuse(std::uint64_t needed, std::uint64_t limit) {
  throw OutOfMemory(
      fmt::format("it needs {} of memory, and the limit is {}", format_bytes(needed), format_bytes(limit)));
}

}  // namespace

std::uint64_t default_memory_limit() {
  static const std::uint64_t limit = usable_memory() / 10 * 9;
  return limit;
}

void Memory::require(std::uint64_t bytes) const {
  if (bytes > available()) refuse(held_ + bytes, limit_);
}

void Memory::take(std::uint64_t bytes) {
  std::uint64_t held = held_;
  do {
    if (bytes > limit_ - held) refuse(held + bytes, limit_);
  } while (!held_.compare_exchange_weak(held, held + bytes));
  for (std::uint64_t peak = peak_; peak < held + bytes && !peak_.compare_exchange_weak(peak, held + bytes);) {
  }
}

void* allocate_counted(Memory& memory, std::size_t bytes) {
  memory.take(bytes);
  void* block = bytes >= kHugePage ? map_pages(bytes) : operator new(bytes, kCacheLine, std::nothrow);
  if (block == nullptr) {
    memory.give_back(bytes);
    throw OutOfMemory(fmt::format("it needs {} more memory than the system would give", format_bytes(bytes)));
  }
  return block;
}

void free_counted(Memory& memory, void* block, std::size_t bytes) {
  if (bytes >= kHugePage) {
    munmap(block, bytes);
  } else {
    operator delete(block, kCacheLine);
  }
  memory.give_back(bytes);
}

Pages::Pages(std::size_t bytes, Memory& memory)
    : memory_(&memory), bytes_(bytes), block_(allocate_counted(memory, bytes)) {
  if (bytes < kHugePage) std::memset(block_, 0, bytes);
}

Pages::Pages(Pages&& other) noexcept
    : memory_(other.memory_), bytes_(std::exchange(other.bytes_, 0)), block_(std::exchange(other.block_, nullptr)) {}

Pages& Pages::operator=(Pages&& other) noexcept {
  std::swap(memory_, other.memory_);
  std::swap(bytes_, other.bytes_);
  std::swap(block_, other.block_);
  return *this;
}

Pages::~Pages() { free_counted(*memory_, block_, bytes_); }

}  // namespace nqueens
