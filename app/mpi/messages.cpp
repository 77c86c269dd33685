// The only user of MPI. Every message is a list of 64-bit words. A failed call ends the whole job, as MPI does by
// default.
#include "mpi/messages.hpp"

#include <mpi.h>

#include <array>
#include <span>

namespace nqueens::app::mpi {
namespace {

using Words = std::vector<std::uint64_t>;

constexpr int kTag = 0;

void send_words(const Words& words, int rank) {
  MPI_Send(words.data(), static_cast<int>(words.size()), MPI_UINT64_T, rank, kTag, MPI_COMM_WORLD);
}

std::optional<std::pair<int, Words>> poll_words() {
  int arrived = 0, size = 0;
  MPI_Status status;
  // Open MPI looks for a match before it reads the network, so one probe would see a message a whole poll late.
  for (int probe = 0; probe < 2 && arrived == 0; ++probe) {
    MPI_Iprobe(MPI_ANY_SOURCE, kTag, MPI_COMM_WORLD, &arrived, &status);
  }
  if (arrived == 0) return {};
  MPI_Get_count(&status, MPI_UINT64_T, &size);
  Words words(size);
  MPI_Recv(words.data(), size, MPI_UINT64_T, status.MPI_SOURCE, kTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return std::pair(status.MPI_SOURCE, std::move(words));
}

}  // namespace

World::World() {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  MPI_Comm host{};
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
  MPI_Comm_size(host, &neighbours_);
  MPI_Comm_free(&host);
}

World::~World() { MPI_Finalize(); }

void World::abort(int status) const { MPI_Abort(MPI_COMM_WORLD, status); }

Orders World::share(Orders orders) const {
  std::array words{orders.n, orders.threads, orders.memory_bytes};
  MPI_Bcast(words.data(), words.size(), MPI_UINT64_T, 0, MPI_COMM_WORLD);
  return {words[0], words[1], words[2]};
}

void World::send(const Report& report) const {
  Words words{report.wanted, report.is_last ? 1U : 0U, static_cast<std::uint64_t>(report.outcome),
              report.finished.size()};
  for (const counting::Tally& tally : report.finished) {
    words.insert(words.end(), {tally.units.begin, tally.units.end, tally.solutions, tally.cpu_nanoseconds});
  }
  words.insert(words.end(), report.reason.begin(), report.reason.end());
  send_words(words, 0);
}

std::optional<std::pair<int, Report>> World::poll_report() const {
  const auto message = poll_words();
  if (!message) return {};
  const Words& words = message->second;
  Report report{.wanted = words[0], .is_last = words[1] != 0, .outcome = static_cast<Outcome>(words[2])};
  std::span rest = std::span(words).subspan(4);
  for (; report.finished.size() < words[3]; rest = rest.subspan(4)) {
    report.finished.push_back({{rest[0], rest[1]}, rest[2], rest[3]});
  }
  report.reason.assign(rest.begin(), rest.end());
  return std::pair(message->first, std::move(report));
}

void World::send(const Reply& reply, int rank) const {
  send_words({reply.units.begin, reply.units.end, reply.stop ? 1U : 0U}, rank);
}

std::optional<Reply> World::poll_reply() const {
  const auto message = poll_words();
  if (!message) return {};
  const Words& words = message->second;
  return Reply{{words[0], words[1]}, words[2] != 0};
}

}  // namespace nqueens::app::mpi
