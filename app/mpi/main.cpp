// The nqueens-mpi program: one count on many machines. Rank 0 alone reads the arguments, keeps the checkpoint and
// prints.
#include <algorithm>
#include <thread>

#include "cli/count_options.hpp"
#include "cli/program.hpp"
#include "cli/search_options.hpp"
#include "mpi/roles.hpp"
#include "system/machine.hpp"
#include "system/signals.hpp"
#include "words/parse.hpp"

namespace nqueens::app::mpi {
namespace {

// A command is a plain function, so it finds these here.
const World* the_world = nullptr;
bool are_orders_given = false;

// By default the ranks on one host share its cores and its memory.
Options with_orders(Options options, const Orders& orders) {
  const int neighbours = the_world->ranks_on_this_host();
  const int share =
      std::clamp(static_cast<int>(std::thread::hardware_concurrency()) / neighbours, 1, system::usable_cores());
  options.threads = orders.threads != 0 ? static_cast<int>(orders.threads) : share;
  options.limits.memory_bytes = orders.memory_bytes != 0 ? orders.memory_bytes : default_memory_limit() / neighbours;
  return options;
}

Status run(const Arguments& arguments, Output& output) {
  const Size n = parse_whole(arguments.operands[0], "N", 1, counting::kMaxBoard);
  const Options typed = search_options(arguments);
  const Orders orders{n, static_cast<std::uint64_t>(typed.threads), typed.limits.memory_bytes.value_or(0)};
  const Options options = with_orders(typed, orders);
  Budget budget(options);
  counting::Ledger ledger({static_cast<int>(n)}, checkpoint_path(arguments), budget);
  the_world->share(orders);
  are_orders_given = true;
  const Count count = lead(*the_world, ledger, budget);
  if (count.outcome == Outcome::solved) output.line(std::to_string(count.solutions));
  return conclude(count.outcome, count.reason);
}

Command mpi_command() {
  return {.name = "nqueens-mpi",
          .operands = "N",
          .summary = "Count the solutions on many machines, up to n = 28",
          .options = {kCheckpointOption,
                      {"--threads", "T", "Use at most T threads a rank (default: its share of the host's cores)"},
                      kTimeLimitOption,
                      {"--memory-limit", "BYTES",
                       "Use at most this much a rank (default: its share of 90% of what is free)"}},
          .examples = {"mpirun -n 2 nqueens-mpi 19",
                       "mpirun --map-by ppr:1:node --bind-to none nqueens-mpi 24 --checkpoint q24"},
          .run = run};
}

Status await_orders_and_follow() {
  // A signal must not end this rank before it has handed in its work.
  Options options;
  options.limits.interrupt = &system::defer_interrupts();
  const Orders orders = the_world->share({});
  if (orders.n == 0) return Status::done;
  options = with_orders(options, orders);
  follow(*the_world, orders.n, options);
  return Status::done;
}

}  // namespace
}  // namespace nqueens::app::mpi

int main(int argc, char** argv) {
  using namespace nqueens::app;
  const mpi::World world;
  mpi::the_world = &world;
  if (world.rank() != 0) {
    if (const int status = run_program(mpi::await_orders_and_follow); status != 0) world.abort(status);
    return 0;
  }
  const std::vector<std::string> words(argv + 1, argv + argc);
  const int status = run_program([&] { return run_command(mpi::mpi_command(), "mpirun [-n K] nqueens-mpi", words); });
  if (!mpi::are_orders_given) world.share({});
  return status;
}
