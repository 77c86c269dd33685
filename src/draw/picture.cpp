#include "draw/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/backdrop.hpp"
#include "draw/page.hpp"
#include "draw/position.hpp"
#include "words/format.hpp"

namespace nqueens::draw {
namespace {

constexpr std::size_t kMaxLinesOnMap = 100;
constexpr double kCaptionLine = kSide + 38, kKeyLine = kCaptionLine + 31;

// An even spread gets the middle shade, so that chance differences look as small as they are.
std::uint64_t darkest_count(const Density& density) {
  const auto cell = static_cast<double>(density.cell());
  auto darkest = static_cast<std::uint64_t>(std::ceil(2 * cell * cell / static_cast<double>(density.n())));
  for (Size column = 0; column < density.side(); ++column) {
    for (Size row = 0; row < density.side(); ++row) darkest = std::max(darkest, density.count(column, row));
  }
  return darkest;
}

std::string density_map(const Density& density) {
  const auto darkest = static_cast<double>(darkest_count(density));
  const double cells = static_cast<double>(density.n()) / static_cast<double>(density.cell());
  const auto length = [&](Size index) { return std::min(1.0, cells - static_cast<double>(index)); };
  std::array<std::string, kShades> paths;
  for (Size row = 0; row < density.side(); ++row) {
    for (Size column = 0; column < density.side(); ++column) {
      const auto count = static_cast<double>(density.count(column, row));
      if (count == 0) continue;
      const double share = std::min(1.0, count / (length(column) * length(row)) / darkest);
      paths[std::max(1L, std::lround(share * (kShades - 1)))] +=
          fmt::format("M{0} {1}h{2:.3g}v{3:.3g}H{0}z", column, row, length(column), length(row));
    }
  }
  std::string text = fmt::format(R"~(<g shape-rendering="crispEdges" transform="scale({})">)~", kSide / cells);
  for (int shade = 1; shade < kShades; ++shade) {
    text += fmt::format("<path class=\"shade-{}\" d=\"{}\"/>\n", shade, paths[shade]);
  }
  return text + "</g>";
}

std::string queens_and_attacks(const Look& look, std::span<const Row> board, const Puzzle& puzzle) {
  const bool is_map = look.n > kMaxDots;
  const std::vector<AttackLine> lines = attack_lines(board, is_map ? kMaxLinesOnMap : SIZE_MAX);
  std::vector<bool> is_attacked(board.size()), is_given(board.size());
  std::string path, rings, queens;
  for (const auto& [column, row, other_column, other_row] : lines) {
    is_attacked[column] = is_attacked[other_column] = true;
    path += fmt::format("M{:.2f} {:.2f} {:.2f} {:.2f}", look.centre(column), look.centre(row),
                        look.centre(other_column), look.centre(other_row));
  }
  for (const Square& given : puzzle.queens) {
    if (given.column < board.size() && board[given.column] == given.row) is_given[given.column] = true;
  }
  const bool is_crowded = lines.size() > kCrowded, is_swamped = lines.size() > kSwamped;
  for (Size column = 0; column < board.size(); ++column) {
    if (board[column] == kNoQueen || (is_map && !is_attacked[column])) continue;
    if (is_attacked[column] && (look.has_pieces || !is_swamped))
      rings += look.stamp("ring", "ring", column, board[column]);
    const char* style = is_attacked[column] ? "queen attacked" : is_given[column] ? "queen given" : "queen";
    queens += look.stamp("queen", style, column, board[column]);
  }
  const char* crowding = is_swamped ? "swamped" : is_crowded ? "crowded" : "sparse";
  return fmt::format("<g class=\"{}\"><path class=\"attacks\" stroke-width=\"{:.2f}\" d=\"{}\"/></g>\n{}{}", crowding,
                     is_crowded ? 0.6 * look.line : look.line, path, rings, queens);
}

// The line under the caption that explains the marks.
class Key {
 public:
  // `symbol` is drawn on a light square of 20.
  void add(std::string_view symbol, std::string_view meaning, double width = 20) {
    text_ += fmt::format(R"~(<g transform="translate({} {})"><rect class="light" width="{}" height="20" rx="3"/>{})~"
                         R"(<text class="key" x="{}" y="15.5">{}</text></g>)",
                         x_, kKeyLine - 16, width, symbol, width + 8, meaning);
    // Wide enough for the widest of the usual fonts.
    x_ += width + 30 + 8.6 * static_cast<double>(meaning.size());
  }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  double x_ = 0;
};

std::string key(const Density& density, const Puzzle& puzzle, std::uint64_t pairs) {
  Key key;
  if (pairs > 0) {
    const bool is_sample = density.n() > kMaxDots && pairs > kMaxLinesOnMap;
    const bool has_rings = density.n() <= kMaxPieces || density.n() > kMaxDots || pairs <= kSwamped;
    key.add(has_rings ? R"(<circle class="ring" stroke-width="2" cx="10" cy="10" r="7"/>)"
                      : R"(<circle class="queen attacked" cx="10" cy="10" r="4"/>)",
            is_sample ? "some attacked" : "attacked");
  }
  if (!puzzle.queens.empty()) key.add(R"(<rect class="plinth" x="2" y="2" width="16" height="16" rx="2"/>)", "given");
  if (has_blocks(puzzle)) {
    const bool has_crosses = density.n() <= kMaxPieces;
    key.add(fmt::format(R"(<path class="blocked" d="M0 0h20v20H0z"/><path class="crosses" stroke-width="2" d="{}"/>)",
                        has_crosses ? "M6 6l8 8m0-8l-8 8" : ""),
            "blocked");
  }
  if (density.n() > kMaxDots) {
    std::string ramp;
    for (int shade = 0; shade < kShades; ++shade) {
      ramp += fmt::format(R"(<rect class="shade-{}" x="{}" width="{}" height="20"/>)", shade, 8 * shade,
                          8 * (kShades - shade));
    }
    key.add(ramp,
            fmt::format("0 to {} queens in {}² squares", format_whole(darkest_count(density)),
                        format_whole(density.cell())),
            8 * kShades);
  }
  return key.text();
}

}  // namespace

void Picture::add(std::span<const Row> rows) {
  density_.add(rows);
  if (n() <= kMaxHeld) {
    board_.insert(board_.end(), rows.begin(), rows.end());
  } else {
    board_ = Board();
  }
}

std::string Picture::svg(const Puzzle& puzzle) const {
  const Look look(n());
  const std::uint64_t queens = density_.queens(), pairs = attacks(board_);
  std::string caption = format_count(queens, "queen");
  if (queens < n()) caption += " on a board of " + format_whole(n());
  if (pairs > 0) {
    caption += ", " + format_count(pairs, "attack");
  } else if (!board_.empty()) {
    caption += ", no attacks";
  }
  const std::string symbols = key(density_, puzzle, pairs);

  const Layers layers{.head = fmt::format("\n<title>{}</title>\n<style>\n{}</style>\n", caption, web_file("board.css")),
                      .under = n() > kMaxDots ? density_map(density_) : "",
                      .over = fmt::format(R"({}<text class="caption" y="{}">{}</text>{})",
                                          queens_and_attacks(look, board_, puzzle), kCaptionLine, caption, symbols),
                      .footer = (symbols.empty() ? kCaptionLine : kKeyLine) - kSide + 22};
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + board_svg(look, puzzle, layers) + '\n';
}

}  // namespace nqueens::draw
