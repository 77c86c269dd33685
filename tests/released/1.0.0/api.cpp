// Every name of release 1.0.0, used in each way that a program may have used it. It only has to compile.
#include <nqueens/complete.hpp>
#include <nqueens/count.hpp>
#include <nqueens/solve.hpp>
#include <type_traits>

using namespace nqueens;

static_assert(std::is_same_v<Board, std::vector<std::uint64_t>> && std::is_same_v<Size, Row>);
static_assert(kNoQueen == UINT64_MAX && kMaxSize >= 1'000'000'000'000);
static_assert(std::is_base_of_v<std::invalid_argument, InputError>);
static_assert(static_cast<int>(Outcome::solved) == 0 && static_cast<int>(Outcome::impossible) == 1 &&
              static_cast<int>(Outcome::stuck) == 2 && static_cast<int>(Outcome::limit) == 3 &&
              static_cast<int>(Outcome::interrupted) == 4);

// Empty braces for an argument would become ambiguous if a function gained the wrong overload.
void call_every_function(const Board& board, const Puzzle& puzzle) {
  std::uint64_t number = attacks(board) + is_solution(board) + to_string(board).size() + version().size();
  number += to_string(Outcome::solved).size() + algorithms().size();
  number += solve(8).seed + solve(8, {}).seed + solve(8, {}, {}).seed;
  number += solve_from(board).seed + solve_from(board, {}).seed + solve_from(board, {}, {}).seed;
  number += stream(8, [](std::span<const Row>) {}).seed + stream(8, {}, {}).seed;
  number += list(8, [](std::span<const Row>) { return true; }).solutions + list(8, {}, {}).solutions;
  number += count(8).solutions + count(8, {}).solutions + count_unique(8).solutions + count_unique(8, {}).solutions;
  number += read_boards("").size() + read_boards("", {}).size();
  number += read_puzzle("").n + read_puzzle("", {}).n + read_puzzle("", {}, {}).n + read_puzzle("", {}, 3).n;
  number += complete(puzzle).seed + complete(puzzle, {}).seed;
  number += completions(puzzle).solutions + completions(puzzle, {}).solutions + completions(puzzle, {}, {}).solutions;
  throw InputError(std::to_string(number));
}

// Fields keep their names, types and order.
void fill_every_struct(const std::atomic<bool>& stop, const Board& board) {
  const Limits limits{.steps = 1, .evaluations = 2, .seconds = 0.5, .memory_bytes = 3, .interrupt = &stop};
  const Progress progress{.unit = "queens", .done = 1, .total = 2, .seconds = 0.5, .resumed = 0};
  const Options options{"tabu", 1, limits, 2, [](const Progress&) {}};
  const Stats stats{
      .steps = 1, .restarts = 2, .evaluations = 3, .nodes = 4, .peak_nodes = 5, .peak_bytes = 6, .seconds = 0.5};
  const Result result{
      .outcome = Outcome::solved, .board = board, .attacks = 0, .seed = 1, .stats = stats, .reason = ""};
  const Count counted{.outcome = Outcome::solved, .solutions = 92, .stats = stats, .reason = ""};
  const Visit visit{board, 0, stats};
  const Observer observer{.visited = [](const Visit&) {}, .considered = [](const Visit&) {}};
  const Algorithm algorithm{"name", "summary", {{.name = "a", .default_value = "b", .summary = "c"}}};
  const ReadOptions reading{.base = 1, .transpose = true, .size = 8, .name = "x", .note = [](std::string_view) {}};
  const Puzzle puzzle{
      .n = 8, .queens = {{.row = 0, .column = 1}}, .blocked = {}, .blocked_sums = {1}, .blocked_differences = {2}};
  [](const auto&...) {}(progress, options, result, counted, visit, observer, algorithm, reading, puzzle);
}
