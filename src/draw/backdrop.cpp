#include "draw/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace nqueens::draw {
namespace {

constexpr Size kMaxChequered = 64;  // smaller squares shimmer
constexpr Size kMaxNumbered = 26;   // every row has its number
// Blocked squares are marked on a grid no finer than this, which bounds the file.
constexpr Size kMaxBlockCells = 256;

// In a square of 100 around the origin: the crown, its five pearls, the collar and the base.
constexpr std::string_view kQueen =
    R"(<path d="M-21 15L-32-17L-17 1L-17-26L-6-2L0-29L6-2L17-26L17 1L32-17L21 15Q0 10-21 15Z)"
    R"(M-20.5 18Q0 13 20.5 18L19 24Q0 20.5-19 24Z)"
    R"(M-20 27Q0 23.5 20 27Q25 29 25 34Q0 37-25 34Q-25 29-20 27Z"/>)"
    R"(<circle cx="-32" cy="-18" r="4.5"/><circle cx="-17" cy="-27" r="4.5"/><circle cy="-31" r="4.5"/>)"
    R"(<circle cx="17" cy="-27" r="4.5"/><circle cx="32" cy="-18" r="4.5"/>)";

// The distance between numbered rows: 1, 2 or 5 times a power of ten.
Size number_spacing(Size n) {
  if (n <= kMaxNumbered) return 1;
  for (Size power = 1;; power *= 10) {
    for (const Size digit : {1, 2, 5}) {
      if ((n - 1) / (digit * power) < 13) return digit * power;
    }
  }
}

// 250, 40k or 1.2M
std::string short_number(Size number, Size spacing) {
  constexpr std::array<std::pair<Size, char>, 3> kUnits{{{1'000'000'000, 'G'}, {1'000'000, 'M'}, {1000, 'k'}}};
  for (const auto& [unit, letter] : kUnits) {
    if (number >= unit && spacing >= 500) return fmt::format("{:g}{}", static_cast<double>(number) / unit, letter);
  }
  return std::to_string(number);
}

std::string numbers(const Look& look) {
  const Size spacing = number_spacing(look.n);
  const Size count = (look.n - 1) / spacing + 1;
  const Size on_phones = count > 13 ? 5 : look.n > 100 && count > 7 ? 2 : 1;
  std::string text = fmt::format(R"(<g class="numbers" font-size="{}">)", look.n <= 13 ? 19 : count > 20 ? 14 : 16);
  for (Size index = 0; index < count; ++index) {
    text += fmt::format(R"(<g{0}><text x="{1:.1f}" y="-13" text-anchor="middle">{2}</text>)"
                        R"(<text x="-13" y="{1:.1f}" dy="0.35em" text-anchor="end">{2}</text></g>)",
                        index % on_phones == 0 ? "" : R"( class="minor")", look.centre(index * spacing),
                        short_number(index * spacing, spacing));
  }
  return text + "</g>\n";
}

std::string squares(const Look& look) {
  std::string text = fmt::format(R"(<rect class="light" width="{0}" height="{0}"/>)", kSide);
  if (look.n > kMaxChequered) return text;
  text += fmt::format(R"~(<path class="dark" transform="scale({})" d=")~", look.square);
  // Stripes both ways, filled where an odd number of them lie.
  for (Size line = 1; line < look.n; line += 2) text += fmt::format("M{0} 0h1v{1}h-1zM0 {0}h{1}v1H0z", line, look.n);
  return text + fmt::format(R"(" fill-rule="evenodd" opacity="{}"/>)", look.n <= 16 ? 1 : look.has_pieces ? 0.6 : 0.4);
}

std::string grid(const Look& look) {
  if (look.n <= kMaxChequered) return "";
  const Size spacing = number_spacing(look.n);
  std::string path;
  for (Size line = spacing; line < look.n; line += spacing) {
    path += fmt::format("M{0:.1f} 0V{1}M0 {0:.1f}H{1}", look.centre(line), kSide);
  }
  return R"(<path class="grid" d=")" + path + R"("/>)";
}

std::string shapes(const Look& look) {
  const std::string queen = look.has_pieces ? fmt::format(R"~(<g id="queen" transform="scale({:.4f})">{}</g>)~",
                                                          look.square / (look.n > 16 ? 96 : 104), kQueen)
                                            : fmt::format(R"(<circle id="queen" r="{:.2f}"/>)", look.dot);
  const auto box = [&](std::string_view id, double side) {
    return fmt::format(R"(<rect id="{0}" x="{1:.2f}" y="{1:.2f}" width="{2:.2f}" height="{2:.2f}" rx="{3:.2f}")"
                       R"( stroke-width="{4:.2f}"/>)",
                       id, -side / 2, side, side / 14, 0.5 * look.line);
  };
  const double tile = look.has_pieces ? look.square - look.line : std::max(look.square, 3.2 * look.dot);
  // On small squares a ring would cover a halo of their own size.
  const double halo = look.n <= 12 ? tile : look.mark + 10;
  return fmt::format(R"(<defs>{0}<circle id="ring" r="{1:.2f}" stroke-width="{2:.2f}"/>)"
                     R"(<circle id="spot" r="{3:.2f}" stroke-width="{2:.2f}"/>{4}{5}</defs>)",
                     queen, 0.45 * look.mark, 0.65 * look.line, look.spot, box("tile", tile), box("halo", halo));
}

// For each cell of a grid of `side` by `side`, row by row, whether a square in it is blocked.
std::vector<bool> blocked_cells(const Puzzle& puzzle, Size side) {
  const Size n = puzzle.n;
  std::vector<bool> cells(side * side);
  const auto block = [&](Row row, Size column) {
    if (row < n && column < n) cells[row * side / n * side + column * side / n] = true;
  };
  for (const Square& square : puzzle.blocked) block(square.row, square.column);
  for (Size cell = 0; cell < side; ++cell) {
    // A row off the board wraps around to a huge number.
    const Size column = (cell * n + side - 1) / side;
    for (const Size sum : puzzle.blocked_sums) block(sum - column, column);
    for (const Size difference : puzzle.blocked_differences) block(difference + column - (n - 1), column);
  }
  return cells;
}

std::string blocks(const Look& look, const Puzzle& puzzle) {
  const Size side = std::min(look.n, kMaxBlockCells);
  const std::vector<bool> cells = blocked_cells(puzzle, side);
  std::string shade, crosses;
  for (Size row = 0; row < side; ++row) {
    for (Size column = 0; column < side; ++column) {
      const Size first = column;
      for (; column < side && cells[row * side + column]; ++column) {
        if (look.has_pieces) crosses += fmt::format("M{}.3 {}.3l.4 .4m0-.4l-.4 .4", column, row);
      }
      if (column > first) shade += fmt::format("M{0} {1}h{2}v1H{0}z", first, row, column - first);
    }
  }
  return fmt::format(R"~(<g transform="scale({})"><path class="blocked" d="{}"/>)~"
                     R"(<path class="crosses" stroke-width="0.06" d="{}"/></g>)",
                     kSide / static_cast<double>(side), shade, crosses);
}

std::string puzzle_marks(const Look& look, const Puzzle& puzzle) {
  std::string text = R"(<g id="puzzle">)";
  if (has_blocks(puzzle)) text += blocks(look, puzzle);
  const std::size_t stride = (puzzle.queens.size() + kMaxDots - 1) / kMaxDots;
  for (std::size_t index = 0; index < puzzle.queens.size(); index += stride) {
    text += look.stamp("tile", "plinth", puzzle.queens[index].column, puzzle.queens[index].row);
  }
  return text + "</g>\n";
}

}  // namespace

Look::Look(Size size)
    : n(size),
      has_pieces(n <= kMaxPieces),
      square(kSide / static_cast<double>(n)),
      dot(std::clamp(kSide * 0.062 / std::sqrt(static_cast<double>(n)), 1.2, 5.0)),
      mark(has_pieces ? square : std::max(12.0, 3.8 * dot)),
      line(std::clamp(square / 18, has_pieces ? 2.2 : 1.8, 6.0)),
      spot(has_pieces ? 0.22 * square : 5),
      margin(n <= 10     ? 40
             : n <= 100  ? 50
             : n <= 1000 ? 64
                         : 78) {}

std::string Look::stamp(std::string_view shape, std::string_view style, Size column, Row row) const {
  return fmt::format(R"(<use xlink:href="#{}" class="{}" x="{:.2f}" y="{:.2f}"/>)", shape, style, centre(column),
                     centre(row)) +
         '\n';
}

bool has_blocks(const Puzzle& puzzle) {
  return !puzzle.blocked.empty() || !puzzle.blocked_sums.empty() || !puzzle.blocked_differences.empty();
}

std::string board_svg(const Look& look, const Puzzle& puzzle, const Layers& layers) {
  constexpr double kTop = 40, kEdge = 24;
  const double width = look.margin + kSide + kEdge, height = kTop + kSide + std::max(layers.footer, kEdge);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" id="board")"
      R"( class="board" role="img" viewBox="0 0 {0} {1}" width="{0}" height="{1}">{2}{3})"
      R"(<rect class="frame" width="{0}" height="{1}" rx="14"/>)"
      R"~(<g id="field" transform="translate({4} {5})">{6}{7}<g id="under">{8}</g>{9}{10}{11}</g></svg>)~",
      width, height, layers.head, shapes(look), look.margin, kTop, numbers(look), squares(look), layers.under,
      grid(look), puzzle_marks(look, puzzle), layers.over);
}

}  // namespace nqueens::draw
