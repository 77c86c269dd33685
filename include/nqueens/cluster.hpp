// One count shared among many processes, over any means of passing messages. nqueens-mpi is this over MPI.
#pragma once

#include "nqueens/checkpoint.hpp"

namespace nqueens {

/// Carries messages whole and in order between rank 0 and each other rank. Only the caller's thread uses it.
struct Transport {
  struct Message {
    int sender = 0;
    std::vector<std::uint64_t> words;
  };

  int ranks = 1;  ///< How many processes there are, numbered from 0.
  std::function<void(int rank, std::span<const std::uint64_t> words)> send;  ///< It may wait for the receiver.
  std::function<std::optional<Message>()> receive;  ///< The next message for this rank, without waiting for one.
  bool allows_threads = true;                       ///< If not, the count starts no thread in this process.
  /// For each other rank on this host, the numbers of the cores that it may run on. By default a rank uses only its
  /// share of its cores and of the host's memory.
  std::vector<std::vector<int>> neighbours;
};

/// Rank 0's part: as `count_job`, but it also hands out work to every other rank. Besides Options::threads it uses one
/// thread that only saves. It returns or throws only once the other ranks have been told to end.
JobResult coordinate_count(const CountJob& job, const Transport& transport, const Options& options = {});

/// Every other rank's part: counts what rank 0 hands it. Reaching one of its own limits stops the whole count, and rank
/// 0 reports that. After an exception here rank 0 would wait for ever, so end all the processes.
void assist_count(const Transport& transport, const Options& options = {});

}  // namespace nqueens
