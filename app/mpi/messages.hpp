// What the ranks tell each other. Rank 0 keeps the ledger. Each other rank sends it reports, one at a time, and gets a
// reply to every one but its last.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "count/crew.hpp"

namespace nqueens::app::mpi {

// Sent to all once, at the start.
struct Orders {
  std::uint64_t n = 0;                          // 0 if there is nothing to count
  std::uint64_t threads = 0, memory_bytes = 0;  // 0 for each rank's default
};

struct Report {
  std::vector<counting::Tally> finished;
  std::uint64_t wanted = 0;  // units
  bool is_last = false;
  Outcome outcome = Outcome::solved;  // anything else stops the count
  std::string reason;
};

struct Reply {
  counting::Range units;  // empty if none were wanted or none are left
  bool stop = false;
};

// MPI, while this lives. Only the thread that made it may use it.
class World {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank() const { return rank_; }
  int ranks() const { return ranks_; }
  int ranks_on_this_host() const { return neighbours_; }

  // Ends every rank at once.
  void abort(int status) const;

  // Every rank calls this, and all get rank 0's.
  Orders share(Orders orders) const;

  void send(const Report& report) const;
  void send(const Reply& reply, int rank) const;
  // Neither waits. A report comes with its sender's rank.
  std::optional<std::pair<int, Report>> poll_report() const;
  std::optional<Reply> poll_reply() const;

 private:
  int rank_ = 0, ranks_ = 1, neighbours_ = 1;
};

}  // namespace nqueens::app::mpi
