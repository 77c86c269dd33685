// Searches that show their work, as events or as text. Showing it never changes a search.
// Each function throws InputError for a bad size, algorithm or start, before it shows anything.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "nqueens/events.hpp"
#include "nqueens/options.hpp"
#include "nqueens/text.hpp"

namespace nqueens {

/// What the first try of a local search starts from: one of these, or neither. A board needs a queen in every column.
struct Start {
  Board board;
  /// The first generation of `genetic` or `beam`. Its size is the default for their `population` or `width`, and if
  /// that is set higher, random boards make up the rest.
  std::vector<Board> population;
};

/// As `solve`, by any search. Each event costs O(n), and one with a population O(n) for each member.
Result watch_solve(Size n, const EventSink& events, const Options& options = {}, const Start& start = {});

struct ListOptions {
  bool unique = false;                         ///< Count only the solutions that `list_unique` gives.
  std::optional<std::uint64_t> max_solutions;  ///< Stop after so many, which must be 1 or more.
};

/// As `list`, with an event for each node. The solutions are the nodes in NodeState::solution.
Count watch_list(Size n, const EventSink& events, const Options& options = {}, const ListOptions& listing = {});

/// Up to this size `print_solve` starts a line only when it can finish it. Above, a line goes out while it is found.
inline constexpr Size kMaxHeldLine = 1'000'000;

/// What `print_solve` prints. Only a local search has boards and candidates to show.
struct Printing {
  enum class Trace {
    none,
    boards,      ///< A board line for each board that the search stands on.
    considered,  ///< Those, and one for each candidate that it scored and did not take.
    scores       ///< The CSV `step,restart,evaluations,attacks`, and no solution or picture. Not for a tree search.
  };
  Trace trace = Trace::boards;
  bool solution = true;  ///< End with the solution's line, unless the last line was that already.
  bool picture = false;  ///< Put the solution's picture, 2n^2 bytes, before its line.
  /// If it is set, it takes some of the text in place of the sink: text on pages of memory that are never written to
  /// again, which a pipe can be handed without a copy.
  TextSink lasting_sink;
};

struct Printed {
  Result result;             ///< Its board is empty.
  bool was_cut_off = false;  ///< The text stops short. A line that was begun is left without its "]".
};

/// As `solve`, with the text that the command prints. The default search makes its digits on all its threads. It then
/// needs 3 bits a queen. With a trace it also keeps the text of one line, or if that does not fit the memory limit,
/// takes 3 bits more and finds each line anew.
Printed print_solve(Size n, const TextSink& sink, const Printing& printing = {}, const Options& options = {},
                    const Start& start = {});

enum class ListLines { solutions, nodes };

/// As `list`, with a board line for each solution, or for each node in the order of the visits.
Count print_list(Size n, const TextSink& sink, const Options& options = {}, const ListOptions& listing = {},
                 ListLines lines = ListLines::solutions);

}  // namespace nqueens
