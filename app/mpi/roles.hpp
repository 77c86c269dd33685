// The two parts that a rank can play. Both count on all their threads.
#pragma once

#include "count/ledger.hpp"
#include "mpi/messages.hpp"

namespace nqueens::app::mpi {

// Rank 0. It returns or throws only once every other rank has made its last report.
Count lead(const World& world, counting::Ledger& ledger, Budget& budget);

// Any other rank. A limit or a signal is reported to rank 0; after an exception the job must be aborted.
void follow(const World& world, std::uint64_t n, const Options& options);

}  // namespace nqueens::app::mpi
