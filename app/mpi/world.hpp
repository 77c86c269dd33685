// The processes of an MPI job.
#pragma once

#include <cstdint>
#include <span>

#include "nqueens/cluster.hpp"

namespace nqueens::app::mpi {

// MPI, while this lives. Only the thread that made it may use it.
class World {
 public:
  World();
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  int rank() const { return rank_; }
  const Transport& transport() const { return transport_; }

  // Every rank calls this, and all get rank 0's words.
  void broadcast(std::span<std::uint64_t> words) const;
  // Ends every rank at once.
  void abort(int status) const;

 private:
  int rank_ = 0;
  Transport transport_;
};

}  // namespace nqueens::app::mpi
