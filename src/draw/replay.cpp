#include "draw/replay.hpp"

#include <array>

#include "draw/backdrop.hpp"
#include "draw/density.hpp"
#include "draw/page.hpp"

namespace nqueens::draw {
namespace {

// For the last frame, which is added whatever room is left, and for the file's name and the small fields.
constexpr std::size_t kSpareBytes = 300'000;

// A density map shows no single queen, so it needs no list of the given ones.
Json given_queens(const Puzzle& puzzle) {
  std::vector<Json> squares;
  for (const Square& queen : puzzle.queens) {
    if (puzzle.n > kMaxDots || squares.size() == kMaxDots) break;
    squares.push_back(Json::array(std::array{queen.column, queen.row}));
  }
  return Json::array(squares);
}

Json density_grid(Size n) {
  if (n <= kMaxDots) return {};
  const Size cell = Density::cell_for(n);
  return Json::object({{"cell", cell}, {"side", (n + cell - 1) / cell}});
}

}  // namespace

Replay::Replay(Size n, const Puzzle& puzzle)
    : n_(n),
      backdrop_(board_svg(Look(n), puzzle)),
      given_(given_queens(puzzle)),
      reel_(kMaxFileBytes - kSpareBytes - make_page("replay.html", given_, backdrop_).size()) {}

std::string Replay::html(std::string_view source) {
  const Story story = narrator_.finish();
  const Look look(n_);
  const Json measures = Json::object({{"side", kSide},
                                      {"pieces", look.has_pieces},
                                      {"line", look.line},
                                      {"spot", look.spot},
                                      {"crowded", kCrowded},
                                      {"swamped", kSwamped},
                                      {"shades", kShades}});
  const Json data = Json::object({{"source", source},
                                  {"n", n_},
                                  {"kind", to_string(story.style.kind)},
                                  {"candidates", story.style.has_candidates},
                                  {"boards", story.boards},
                                  {"plateaus", story.plateaus},
                                  {"minima", story.minima},
                                  {"stride", reel_.stride()},
                                  {"look", measures},
                                  {"density", density_grid(n_)},
                                  {"given", given_},
                                  {"frames", reel_.finish()}});
  return make_page("replay.html", data, backdrop_);
}

}  // namespace nqueens::draw
