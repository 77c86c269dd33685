#include "draw/style.hpp"

#include <algorithm>
#include <array>

#include "draw/moves.hpp"

namespace nqueens::draw {
namespace {

// Fewer boards than this can be all jumps by chance.
constexpr std::size_t kMinScattered = 20;

// How each board came from the one before.
struct Tally {
  void add(std::span<const Row> board) {
    const std::uint64_t now = attacks(board);
    if (!before.empty()) {
      const Change change = change_between(before, board);
      ++changes;
      moves += change == Change::move;
      swaps += change == Change::swap;
      jumps += change == Change::jump;
      rising_jumps += change == Change::jump && now > attacks_before;
    }
    before.assign(board.begin(), board.end());
    attacks_before = now;
  }

  Board before;
  std::uint64_t attacks_before = 0;
  std::size_t changes = 0, moves = 0, swaps = 0, jumps = 0, rising_jumps = 0;
};

// Whether a queen mostly walks down its column a row at a time, as when each of its squares is tried in turn.
bool sweeps_columns(std::span<const Board> boards) {
  std::size_t sweeping = 0;
  for (std::size_t index = 2; index < boards.size(); ++index) {
    const Board &before = boards[index - 1], &board = boards[index];
    const auto [from, to] = std::ranges::mismatch(before, board);
    sweeping += change_between(before, board) == Change::move && *to == *from + 1 &&
                change_between(boards[index - 2], board) == Change::move;
  }
  return sweeping >= 6 && 3 * sweeping >= boards.size();
}

Kind kind_of_walk(const Tally& tally) {
  if (tally.changes >= kMinScattered && 4 * tally.jumps > 3 * tally.changes && 4 * tally.rising_jumps > tally.jumps) {
    return Kind::scattered;
  }
  // A new start is nearly always worse than the board that was given up, and a new generation seldom is.
  return 2 * tally.rising_jumps < tally.jumps ? Kind::generations : Kind::moves;
}

}  // namespace

std::string_view to_string(Kind kind) {
  constexpr std::array<std::string_view, 5> kNames{"tree", "solutions", "moves", "generations", "scattered"};
  return kNames.at(static_cast<std::size_t>(kind));
}

Style guess_style(std::span<const Board> opening) {
  const auto is_partial = [](const Board& board) { return std::ranges::count(board, kNoQueen) > 0; };
  const std::size_t partial = std::ranges::count_if(opening, is_partial);
  if (3 * partial >= opening.size()) return {Kind::tree};
  if (opening.size() > 1 && std::ranges::all_of(opening, is_solution) && opening.front() != opening.back()) {
    return {Kind::solutions};
  }

  Tally all, taken;
  CandidateSieve sieve([&](std::span<const Row> board, bool is_candidate) {
    if (!is_candidate) taken.add(board);
  });
  for (const Board& board : opening) {
    all.add(board);
    sieve.add(board);
  }
  sieve.finish();
  // Candidates are the simpler story if they explain most of the jumps away.
  const bool has_candidates = all.jumps >= 2 * taken.jumps + 2 || sweeps_columns(opening);
  const Tally& tally = has_candidates ? taken : all;
  return {kind_of_walk(tally), has_candidates, tally.swaps > tally.moves};
}

}  // namespace nqueens::draw
