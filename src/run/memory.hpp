// Counted memory: what a search holds is known exactly, and it is refused before the system would kill the process.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "nqueens/board.hpp"

namespace nqueens {

// 90% of the least of the free memory, the control group's allowance and the process's own limits.
std::uint64_t default_memory_limit();

// One job's account. Any thread may use it.
class Memory {
 public:
  explicit Memory(std::uint64_t limit) : limit_(limit) {}

  // Both throw OutOfMemory, saying what is needed, unless `bytes` more would fit. Only `take` counts them.
  void require(std::uint64_t bytes) const;
  void take(std::uint64_t bytes);
  void give_back(std::uint64_t bytes) { held_ -= bytes; }

  std::uint64_t limit() const { return limit_; }
  std::uint64_t available() const { return limit_ - held_; }
  std::uint64_t peak() const { return peak_; }

 private:
  std::uint64_t limit_;
  std::atomic<std::uint64_t> held_ = 0, peak_ = 0;
};

// Counted, aligned to a cache line, and on huge pages if large. Throws OutOfMemory.
void* allocate_counted(Memory& memory, std::size_t bytes);
void free_counted(Memory& memory, void* block, std::size_t bytes);

// An allocator for the standard containers: CountedVector<Row> rows(n, memory).
template <class T>
struct Counted {
  using value_type = T;

  Counted(Memory& account) : memory(&account) {}
  template <class Other>
  Counted(const Counted<Other>& other) : memory(other.memory) {}

  // NOLINTBEGIN(bugprone-sizeof-expression): containers allocate pointers too
  T* allocate(std::size_t size) { return static_cast<T*>(allocate_counted(*memory, size * sizeof(T))); }
  void deallocate(T* block, std::size_t size) { free_counted(*memory, block, size * sizeof(T)); }
  // NOLINTEND(bugprone-sizeof-expression)
  bool operator==(const Counted&) const = default;

  Memory* memory;
};

template <class T>
using CountedVector = std::vector<T, Counted<T>>;

// Counted zeroed bytes that cost nothing until they are touched.
class Pages {
 public:
  Pages(std::size_t bytes, Memory& memory);
  Pages(Pages&& other) noexcept;
  Pages& operator=(Pages&& other) noexcept;
  ~Pages();

  template <class T>
  T* as() const {
    return static_cast<T*>(block_);
  }
  std::size_t bytes() const { return bytes_; }

 private:
  Memory* memory_;
  std::size_t bytes_;
  void* block_;
};

}  // namespace nqueens
