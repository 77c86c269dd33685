// nqueens list: every solution, or every node of the search.
#include "cli/search_options.hpp"
#include "commands/commands.hpp"
#include "search/search.hpp"
#include "words/parse.hpp"
#include "write/board_text.hpp"

namespace nqueens::app {
namespace {

Status run(const Arguments& arguments, Output& output) {
  const Size n = parse_whole(arguments.operands[0], "N", 1, kMaxBlindSize);
  std::uint64_t left = arguments.whole("--limit", 1).value_or(UINT64_MAX);
  Options options = search_options(arguments);
  flush_with_progress(options, output);

  std::string line;
  const auto print = [&](std::span<const Row> board) {
    line.assign(1, '[');
    append_rows(line, board);
    output.write(line += " ]\n");
  };
  const bool is_traced = arguments.has("--trace");
  Listing listing{.unique = arguments.has("--unique")};
  listing.solution = [&](std::span<const Row> board) {
    if (!is_traced) print(board);
    return --left > 0;
  };
  if (is_traced) listing.node = print;

  const Count count = find_all(n, options, listing);
  if (count.outcome != Outcome::solved) output.abandon();
  output.flush();
  return conclude(count.outcome, count.reason);
}

}  // namespace

Command list_command() {
  return {"list",
          "N",
          "Print every solution, in increasing order",
          {{"--algorithm", "SPEC", "dfs (the default), dfs-stack or bfs", "-a"},
           {"--unique", "", "Only the least solution of each symmetry class"},
           {"--limit", "K", "Stop after K solutions"},
           {"--trace", "", "Print every node in visiting order, from the empty board"},
           kTimeLimitOption,
           kMemoryLimitOption,
           {"--threads", "T", "Use at most T threads; a blind search uses one"}},
          {"nqueens list 8 --unique", "nqueens list 30 --limit 1", "nqueens list 4 -a bfs:prune=late --trace"},
          run};
}

}  // namespace nqueens::app
