// Follows a trace board by board, and infers its steps, restarts, plateaus and local minima.
// web/replay.html tells the reader the rules, so the two must agree.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/moves.hpp"
#include "draw/position.hpp"
#include "draw/style.hpp"

namespace nqueens::draw {

// As in web/trace.js.
enum Mark : unsigned { kRestart = 1, kLevel = 2, kMinimum = 4, kCandidate = 8, kSolution = 16 };

// One board of a trace. The last three figures count up to and including it.
struct Moment {
  std::uint64_t place = 0;  // from 1
  unsigned marks = 0;
  std::uint64_t attacks = 0, depth = 0;
  std::uint64_t steps = 0, restarts = 0, solutions = 0;
};

class Audience {
 public:
  virtual ~Audience() = default;
  virtual void see(const Moment& moment, std::span<const Row> board) = 0;
  // A board turns out to be a local minimum only when the search has left it.
  virtual void mark_minimum(std::uint64_t place) = 0;
};

struct Story {
  Style style;
  std::uint64_t boards = 0, plateaus = 0, minima = 0;
};

class Narrator {
 public:
  explicit Narrator(Audience& audience);
  Narrator(const Narrator&) = delete;
  Narrator& operator=(const Narrator&) = delete;

  // All boards have one size, and their rows fit it.
  void add(std::span<const Row> board);
  // After at least one board.
  Story finish();

 private:
  void end_opening();
  void pass_on(std::span<const Row> board);
  void tell_candidate(std::span<const Row> board);
  void tell_standing(std::span<const Row> board);
  void judge_step(std::span<const Row> board, Moment& moment);
  bool is_restart(Size changed, bool rises) const;
  void judge_minimum();

  Audience& audience_;
  Story story_;
  std::vector<Board> opening_;  // held until it is long enough to show the style
  std::optional<Position> position_;
  CandidateSieve sieve_;
  Board standing_;                  // the board that the search is on
  Moment moment_;                   // of that board
  std::uint64_t single_moves_ = 0;  // in a row
};

}  // namespace nqueens::draw
