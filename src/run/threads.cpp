#include "run/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <exception>
#include <thread>

namespace nqueens {

int usable_cores() {
#ifdef CPU_COUNT
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

struct Workers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

Workers::Workers(int threads) : threads_(threads) {
  if (threads == 1) return;
  // oneTBB prints a warning if it is asked for more than it allows.
  const auto allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  // It also ends the process if it cannot make a thread, so their stacks get a tenth of any limit on address space.
  constexpr std::size_t kBytesPerThread = std::size_t{16} << 20;
  rlimit space{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &space);
  const std::size_t affordable = 1 + space.rlim_cur / 10 / kBytesPerThread;
  arena_ = std::make_unique<Arena>(
      static_cast<int>(std::min<std::size_t>({static_cast<std::size_t>(threads), allowed, affordable})));
}

Workers::~Workers() = default;

void Workers::run(const std::function<void(int)>& work) {
  if (!arena_) return work(0);
  std::exception_ptr failure;
  arena_->execute([&] {
    tbb::task_group group;
    for (int worker = 1; worker < threads_; ++worker) group.run([&work, worker] { work(worker); });
    try {
      work(0);
    } catch (...) {
      failure = std::current_exception();
    }
    group.wait();
  });
  if (failure) std::rethrow_exception(failure);
}

std::shared_ptr<void> allow_threads(int threads) {
  if (threads <= usable_cores()) return nullptr;
  return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
}

}  // namespace nqueens
