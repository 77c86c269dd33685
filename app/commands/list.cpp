// nqueens list: every solution, or every node of the search.
#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "nqueens/solve.hpp"
#include "nqueens/watch.hpp"
#include "words/parse.hpp"

namespace nqueens::app {
namespace {

Count search_and_print(Size n, const Options& options, const Arguments& arguments, Output& output) {
  arguments.refuse_together("--trace", "--events");
  const ListOptions listing{arguments.has("--unique"), arguments.whole("--limit", 1)};
  if (arguments.has("--events")) return watch_list(n, write_events(output.sink()), options, listing);
  if (arguments.has("--trace")) {
    const auto print_node = [&](const Event& event) {
      if (event.kind == EventKind::node) output.line(to_string(event.board));
    };
    return watch_list(n, {.event = print_node}, options, listing);
  }
  const auto print = [&, left = listing.max_solutions.value_or(UINT64_MAX)](std::span<const Row> board) mutable {
    output.line(to_string(board));
    return --left > 0;
  };
  return listing.unique ? list_unique(n, print, options) : list(n, print, options);
}

Status run(const Arguments& arguments, Output& output) {
  const Size n = parse_whole(arguments.operands[0], "N", 1, kMaxSize);
  Options options = search_options(arguments);
  flush_with_progress(options, output);
  const Count count = search_and_print(n, options, arguments, output);
  if (count.outcome != Outcome::solved) output.abandon();
  output.flush();
  return conclude(count.outcome, count.reason);
}

}  // namespace

Command list_command() {
  return {"list",
          "N",
          "Print every solution, in increasing order",
          {{"--algorithm", "SPEC", "dfs (the default), dfs-stack, bfs, or backtracking, which has an order of its own",
            "-a"},
           {"--unique", "", "Only the least solution of each symmetry class"},
           {"--limit", "K", "Stop after K solutions"},
           {"--trace", "", "Print every node in visiting order, from the empty board"},
           {"--events", "", "Print the search's own account of every node, as JSON Lines"},
           {"--seed", "S", "Repeat a run of backtracking:value=random exactly (default: random)"},
           kTimeLimitOption,
           kMemoryLimitOption,
           {"--threads", "T", "Use at most T threads; these searches use one"}},
          {"nqueens list 8 --unique", "nqueens list 30 --limit 1", "nqueens list 4 -a bfs:prune=late --trace"},
          run};
}

}  // namespace nqueens::app
