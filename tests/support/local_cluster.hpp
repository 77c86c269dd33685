// The ranks of a shared count as threads of this process, with a queue of messages for each.
#pragma once

#include <deque>
#include <future>
#include <mutex>

#include "nqueens/cluster.hpp"

namespace nqueens::test {

class LocalCluster {
 public:
  explicit LocalCluster(int ranks) : inboxes_(ranks) {}

  JobResult count(const CountJob& job, const Options& coordinator = {}, const Options& workers = {}) {
    std::vector<std::future<void>> others;
    for (int rank = 1; rank < ranks(); ++rank) {
      others.push_back(
          std::async(std::launch::async, [this, rank, &workers] { assist_count(transport(rank), workers); }));
    }
    JobResult result = coordinate_count(job, transport(0), coordinator);
    for (std::future<void>& other : others) other.get();
    return result;
  }

  // Sees each message before it is delivered, one at a time, and may change it.
  std::function<void(Transport::Message& message)> on_send;
  bool allows_threads = true;

 private:
  int ranks() const { return static_cast<int>(inboxes_.size()); }

  Transport transport(int rank) {
    const auto send = [this, rank](int receiver, std::span<const std::uint64_t> words) {
      const std::scoped_lock lock(mutex_);
      inboxes_[receiver].push_back({rank, {words.begin(), words.end()}});
      if (on_send) on_send(inboxes_[receiver].back());
    };
    const auto receive = [this, rank]() -> std::optional<Transport::Message> {
      const std::scoped_lock lock(mutex_);
      if (inboxes_[rank].empty()) return {};
      Transport::Message message = std::move(inboxes_[rank].front());
      inboxes_[rank].pop_front();
      return message;
    };
    return {.ranks = ranks(), .send = send, .receive = receive, .allows_threads = allows_threads};
  }

  std::mutex mutex_;
  std::vector<std::deque<Transport::Message>> inboxes_;
};

}  // namespace nqueens::test
