// The only door to oneTBB. One thread never goes through it.
#pragma once

#include <functional>
#include <memory>

namespace nqueens {

// The cores that this process may use.
int usable_cores();

// A team of threads that can be set to work many times at little cost.
class Workers {
 public:
  explicit Workers(int threads);
  ~Workers();

  // Calls work(0) on this thread and work(1) to work(threads - 1) on any, and waits for all. They may run one after
  // another, so a worker may wait for one that has started but never for one that has not. An exception from
  // a worker is thrown here once the others have returned: tell them to stop before throwing.
  void run(const std::function<void(int worker)>& work);

 private:
  struct Arena;
  int threads_;
  std::unique_ptr<Arena> arena_;
};

// Lifts oneTBB's cap of a thread a core while the result lives. It is process-wide, so only a program calls it.
std::shared_ptr<void> allow_threads(int threads);

}  // namespace nqueens
