// See cells.hpp.
#include "read/shapes/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <span>
#include <utility>

namespace nqueens::text {
namespace {

constexpr Mark kLabel = 0x7F00'0000;  // no character's bytes look like this
constexpr Mark kLabelMask = 0xFF00'0000;
// A queen, two colours of ground, and blocked or attacked squares.
constexpr std::size_t kMaxKinds = 4;
// A label and a blank field outside the frame, on either side.
constexpr std::size_t kWidestMargin = 2;

bool is_label(Mark mark) { return (mark & kLabelMask) == kLabel; }

constexpr Mark mark_of(std::string_view glyph) {
  Mark mark = 0;
  for (std::size_t i = 0; i < glyph.size(); ++i) mark |= Mark{static_cast<std::uint8_t>(glyph[i])} << (8 * i);
  return mark;
}

std::string glyph_of(Mark mark) {
  std::string glyph;
  for (; mark != 0; mark >>= 8) glyph += static_cast<char>(mark & 0xFF);
  return glyph;
}

// A digit above 1 is a label, so one that the user has made a mark stands in the text as a control character.
bool is_masked(std::string_view option) { return !option.empty() && option[0] >= '2' && option[0] <= '9'; }
constexpr char mask_of(char digit) { return static_cast<char>(digit - '0' + 0x10); }

std::string_view with_masks(std::string_view text, const Settings& settings, std::string& copy) {
  if (!is_masked(settings.queen) && !is_masked(settings.blocked)) return text;
  copy = text;
  for (const std::string& option : {settings.queen, settings.blocked}) {
    if (is_masked(option)) std::ranges::replace(copy, option[0], mask_of(option[0]));
  }
  return copy;
}

constexpr Mark kNoMark = 0;

Mark mark_of_option(std::string_view option) {
  if (is_masked(option)) return mask_of(option[0]);
  return is_queen_glyph(option) ? 'Q' : mark_of(option);
}

// The mark that is known to be blocked, and so is neither a queen nor a frame.
Mark blocked_mark(const Settings& settings) {
  if (!settings.blocked.empty()) return mark_of_option(settings.blocked);
  return settings.purpose == Purpose::puzzle && settings.queen != "#" ? Mark{'#'} : kNoMark;
}

template <class Visit>
void for_each_glyph(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    visit(text.substr(0, size));
    text.remove_prefix(size);
  }
}

// Splits where `separates` says so, keeping empty parts.
template <class Separates>
std::vector<std::string_view> split(std::string_view text, Separates separates) {
  std::vector<std::string_view> parts;
  const char* start = text.data();
  for_each_glyph(text, [&](std::string_view glyph) {
    if (!separates(glyph)) return;
    parts.emplace_back(start, glyph.data());
    start = glyph.data() + glyph.size();
  });
  parts.emplace_back(start, text.data() + text.size());
  return parts;
}

// One cell: "Q", "_Q_", ":::", "1.0", "True", or nothing at all.
std::optional<Mark> cell_of(std::string_view text) {
  if (text == "." || text == "0" || text == "Q") return text[0];  // nearly all cells
  constexpr std::string_view kPadding = " \t\n\"']";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kPadding)));
  text = text.substr(0, text.find_last_not_of(kPadding) + 1);
  if (text.empty()) return ' ';
  if (text.find_first_of("[({") != std::string_view::npos) return std::nullopt;
  Tokenizer tokens(text);
  if (const Token number = tokens.next(); number.is(TokenKind::number)) {
    if (!tokens.accept(':')) tokens.accept(')');
    if (!number.whole || !tokens.at_end()) return std::nullopt;
    return static_cast<Mark>(number.value < 2 ? '0' + number.value
                                              : kLabel | std::min<Size>(number.value, ~kLabelMask));
  }
  if (text.size() == 4 || text.size() == 5) {
    const std::string word = lowercase(text);
    if (word == "true") return '1';
    if (word == "false" || word == "none" || word == "null") return '0';
  }
  Mark ground = 0;
  int queens = 0;
  bool one_ground = true;
  for_each_glyph(text, [&](std::string_view glyph) {
    if (is_queen_glyph(glyph)) {
      ++queens;
    } else if (glyph != " " || queens == 0) {
      one_ground = one_ground && (ground == 0 || ground == mark_of(glyph));
      ground = mark_of(glyph);
    }
  });
  constexpr std::size_t kWidestCell = 15;  // five three-byte glyphs
  if (!one_ground || queens > 1 || text.size() > kWidestCell) return std::nullopt;
  return queens == 1 ? 'Q' : ground;
}

bool fill_from_fields(const std::vector<std::string_view>& fields, CellRow& row) {
  row.cells.clear();
  for (const std::string_view field : fields) {
    const std::optional<Mark> cell = cell_of(field);
    if (!cell) return false;
    row.cells.push_back(*cell);
  }
  return true;
}

// Cells with spaces between them, or with nothing.
bool fill_from_words(std::string_view text, CellRow& row) {
  std::vector<std::string_view> words = split(text, [](std::string_view glyph) {
    return glyph == " " || glyph == "\t" || glyph == "\n" || glyph == "\"" || is_bar(glyph);
  });
  std::erase(words, "");
  if (words.size() >= kMinSureBoard) return fill_from_fields(words, row);
  row.cells.clear();
  int runs = 0;
  for (std::string_view word : words) {
    const bool bits = word.size() > 2 && word.find_first_not_of("01") == std::string_view::npos;
    const bool one_cell =
        word.front() == '\'' || (is_digit(word.front()) && !bits && (words.size() > 1 || word.size() == 1));
    if (const auto cell = one_cell ? cell_of(word) : std::nullopt) {
      row.cells.push_back(*cell);
      continue;
    }
    runs += int{character_size(word) < word.size()};
    if (runs > 1 || word.find_first_of("23456789[](){},") != std::string_view::npos) return false;
    for_each_glyph(word, [&](std::string_view glyph) {
      if (glyph != "'") row.cells.push_back(is_queen_glyph(glyph) ? 'Q' : mark_of(glyph));
    });
  }
  return true;
}

// The cells of a row whose number stands outside them, as in "0: [0, 1, 0, 0]" and R's "[1,] 0 1 0 0".
std::string_view without_row_number(std::string_view text) {
  Tokenizer tokens(text);
  const bool is_bracketed = tokens.accept('[');
  if (!tokens.next().whole) return text;
  if (is_bracketed) return tokens.accept(',') && tokens.accept(']') ? tokens.rest() : text;
  const bool has_list = tokens.accept(':') && tokens.accept('[') && tokens.rest().find('[') == std::string_view::npos;
  return has_list ? tokens.rest() : text;
}

// A list of millions of numbers is not split just to find that it is no row.
bool could_be_cells(std::string_view text) {
  constexpr int kMaxLabelDigits = 8;
  int digits = 0;
  return std::ranges::none_of(text, [&](char c) { return c >= '2' && c <= '9' && ++digits > kMaxLabelDigits; });
}

bool has_few_kinds(const CellRow& row) {
  std::vector<Mark> kinds;
  for (const Mark mark : row.cells) {
    if (!is_label(mark) && std::ranges::find(kinds, mark) == kinds.end()) kinds.push_back(mark);
    if (kinds.size() > kMaxKinds + kWidestMargin) return false;
  }
  return true;
}

// The part of the rows that could be the board.
struct Window {
  const std::vector<CellRow>& rows;
  std::size_t left;
  std::size_t n;
  std::size_t height;
  std::size_t top = 0;

  Mark at(std::size_t row, std::size_t column) const { return rows[top + row].cells[left + column]; }
};

// Whether a column counts up or down, in numbers or letters.
bool is_label_column(const Window& window, std::size_t column) {
  const auto value = [&](std::size_t row) -> std::int64_t {
    const Mark mark = window.rows[row].cells[column];
    if (mark == '0' || mark == '1') return mark - '0';
    return is_label(mark) ? mark & ~kLabelMask : mark;
  };
  if (window.height < 3) return false;
  const std::int64_t step = value(1) - value(0);
  for (std::size_t row = 1; row < window.height; ++row) {
    if (value(row) - value(row - 1) != step) return false;
  }
  return step == 1 || step == -1;
}

// Whether the rows start and end with a mark such as "#" that stands nowhere between.
bool has_sides_of_marks(const Window& window, const Settings& settings) {
  const std::size_t width = window.rows[0].cells.size();
  const Mark side = window.rows[0].cells[0];
  if (window.left != 1 || window.n != width - 2 || window.n < kMinSureBoard) return false;
  if (side != '*' && side != '+' && side != '#') return false;
  if (side == blocked_mark(settings) || side == mark_of_option(settings.queen)) return false;
  return std::ranges::all_of(std::span(window.rows).subspan(window.top, window.height), [&](const CellRow& row) {
    return row.cells.front() == side && row.cells.back() == side && std::ranges::count(row.cells, side) == 2;
  });
}

bool has_only_margins_outside(const Window& window) {
  const std::size_t width = window.rows[0].cells.size();
  for (std::size_t column = 0; column < width; ++column) {
    if (column >= window.left && column < window.left + window.n) continue;
    bool blank = column == 0 || column == width - 1;
    for (std::size_t row = 0; blank && row < window.height; ++row) blank = window.rows[row].cells[column] == ' ';
    if (!blank && !is_label_column(window, column)) return false;
  }
  return true;
}

using MarkCounts = std::map<Mark, Size>;

std::optional<MarkCounts> count_marks(const Window& window, const Settings& settings) {
  MarkCounts counts;
  const Mark blocked = blocked_mark(settings);
  for (std::size_t row = 0; row < window.height; ++row) {
    for (std::size_t column = 0; column < window.n; ++column) {
      const Mark mark = window.at(row, column);
      if (mark != blocked) ++counts[mark];
      if (is_label(mark) || counts.size() > kMaxKinds) return std::nullopt;
    }
  }
  return counts;
}

constexpr Mark kEmptyBoard = 0;
constexpr Mark kUnclear = 1;

bool is_usual_ground(Mark mark) {
  constexpr std::array kGrounds = {Mark{'.'}, Mark{'0'}, Mark{'_'}, Mark{' '}, Mark{'-'}, mark_of("·"), mark_of("□")};
  return std::ranges::find(kGrounds, mark) != kGrounds.end();
}

Mark choose_queen(const MarkCounts& counts, std::size_t n, const Settings& settings) {
  if (counts.contains(mark_of_option(settings.queen))) return mark_of_option(settings.queen);
  if (counts.contains('Q')) return 'Q';
  if (counts.contains('1')) return '1';
  if (!settings.queen.empty() && std::ranges::any_of(counts, [](auto& kind) { return is_usual_ground(kind.first); }))
    return kEmptyBoard;
  if (counts.size() < 2) return counts.empty() || is_usual_ground(counts.begin()->first) ? kEmptyBoard : kUnclear;
  const auto rarest = std::ranges::min_element(counts, {}, &MarkCounts::value_type::second);
  const auto as_rare = std::ranges::count(counts, rarest->second, &MarkCounts::value_type::second);
  return as_rare == 1 && rarest->second <= 2 * n ? rarest->first : kUnclear;
}

// Whether the mark fills all squares of one colour, but for those of queens and blocked ones.
bool is_ground(const Window& window, Mark mark, Mark queen, Mark blocked) {
  std::array<bool, 2> fills = {true, true}, occurs = {false, false};
  for (std::size_t row = 0; row < window.height; ++row) {
    for (std::size_t column = 0; column < window.n; ++column) {
      const Mark square = window.at(row, column);
      if (square == mark) {
        occurs[(row + column) % 2] = true;
      } else if (square != queen && square != blocked) {
        fills[(row + column) % 2] = false;
      }
    }
  }
  return (fills[0] && occurs[0]) || (fills[1] && occurs[1]);
}

// In a puzzle a mark may be a queen, a blocked square or an ornament, and each makes another puzzle.
std::string doubt_about_marks(const Window& window, const MarkCounts& counts, Mark queen, const Candidate& grid,
                              const Settings& settings) {
  const bool ones_share_a_row = queen == '1' && std::ranges::adjacent_find(grid.rows) != grid.rows.end();
  const bool is_known = queen == 'Q' || queen == mark_of_option(settings.queen) || (queen == '1' && !ones_share_a_row);
  if (!is_known && !grid.rows.empty()) {
    const std::string glyph = glyph_of(queen);
    return fmt::format("{} was taken for a given queen; {} says so, and {} says that its squares are blocked", glyph,
                       settings.option("queen", glyph), settings.option("blocked", glyph));
  }
  const auto commonest = std::ranges::max_element(counts, {}, &MarkCounts::value_type::second);
  for (const auto& [mark, count] : counts) {
    const bool is_plain = mark == commonest->first && is_usual_ground(mark);
    if (mark == queen || is_plain || is_ground(window, mark, queen, blocked_mark(settings))) continue;
    if (is_usual_ground(mark) && !is_usual_ground(commonest->first)) continue;
    return fmt::format("{} was taken for an empty square; if such squares are blocked, give {}", glyph_of(mark),
                       settings.option("blocked", glyph_of(mark)));
  }
  return "";
}

Candidate read_queens(const Window& window, const MarkCounts& counts, Mark queen, const Settings& settings) {
  Candidate grid{.shape = Shape::grid, .size = window.n};
  Mark blocked = blocked_mark(settings);
  if (blocked == kNoMark && queen != '#' && counts.contains('#') && !is_ground(window, '#', queen, kNoMark))
    blocked = '#';
  for (std::size_t row = 0; row < window.height; ++row) {
    for (std::size_t column = 0; column < window.n; ++column) {
      if (window.at(row, column) == blocked) grid.blocked.push_back({row, column});
      if (window.at(row, column) != queen) continue;
      grid.rows.push_back(row);
      grid.columns.push_back(column);
    }
  }
  if (queen == 'Q' || (queen == '#' && settings.queen != "#")) grid.mark = static_cast<char>(queen);
  if (settings.purpose == Purpose::puzzle) grid.note = doubt_about_marks(window, counts, queen, grid, settings);
  return grid;
}

// A trace may pass through boards whose rows are all 0 or 1. As a picture, they would crowd both rows and columns.
bool is_part_of_trace(const Window& window, Mark queen, const Candidate& grid, Neighbours neighbours) {
  if (queen != '1' || !(neighbours.list_before || neighbours.list_after || window.rows.size() > window.n)) return false;
  std::vector<Size> columns = grid.columns;
  std::ranges::sort(columns);
  return std::ranges::adjacent_find(grid.rows) != grid.rows.end() &&
         std::ranges::adjacent_find(columns) != columns.end();
}

// Rows that are too few for a square are a broken picture only if they could be nothing else.
bool is_broken_picture(const Window& window, const MarkCounts& counts, Mark queen, const Candidate& grid,
                       bool lists_follow) {
  if (window.n < kMinSureBoard || grid.rows.empty()) return false;
  if (queen == 'Q') return grid.rows.size() <= window.height && counts.size() <= (window.height == 1 ? 2U : 3U);
  const bool one_a_row = grid.rows.size() == window.height && is_permutation(grid.rows);
  return one_a_row && window.height >= 3 && !lists_follow;
}

std::optional<Grid> judge_window(const Window& window, Neighbours neighbours, const Settings& settings) {
  const bool lists_follow = neighbours.list_after;
  if (!has_sides_of_marks(window, settings) && !has_only_margins_outside(window)) return std::nullopt;
  const std::optional<MarkCounts> counts = count_marks(window, settings);
  if (!counts) return std::nullopt;
  const Mark queen = choose_queen(*counts, window.n, settings);
  Grid grid{read_queens(window, *counts, queen, settings), window.height};
  Candidate& candidate = grid.candidate;
  if (is_part_of_trace(window, queen, candidate, neighbours)) return std::nullopt;
  if (window.height < window.n) {
    if (!is_broken_picture(window, *counts, queen, candidate, lists_follow)) return std::nullopt;
    candidate.fail("the grid is not square: it has " + std::to_string(window.height) +
                   (window.height == 1 ? " row of " : " rows of ") + std::to_string(window.n) + " squares");
    candidate.cut_off = true;
  } else if (window.n < kMinSureBoard) {
    const bool more_rows = window.rows.size() > window.n ? queen != 'Q' || window.n == 1 : lists_follow;
    const bool framed = window.rows[0].framed;
    if (queen == kUnclear || (!framed && (more_rows || (window.n == 1 && queen != 'Q')))) return std::nullopt;
    const bool sure = framed || (queen == 'Q' && window.n > 1) || settings.size == window.n;
    if (!sure) candidate.writing = Writing::stray;
  } else if (queen == kUnclear) {
    candidate.fail("it is unclear which mark of this grid is the queen", "name it with " + settings.option("queen"));
    candidate.writing = Writing::unreadable;
  }
  return grid;
}

}  // namespace

bool is_queen_glyph(std::string_view glyph) {
  return glyph == "Q" || glyph == "q" || glyph == "♛" || glyph == "♕" || glyph == "👑" || glyph == "👸";
}

bool is_bar(std::string_view glyph) {
  return glyph == "|" || glyph == "│" || glyph == "┃" || glyph == "║" || glyph == "¦";
}

bool could_start_grid(std::string_view text, const Settings& settings) {
  std::string copy;
  text = with_masks(text, settings, copy);
  // Those of "true", "false", "none" and "null", and a label at each end.
  constexpr int kMaxLetters = 12;
  std::uint32_t letters = 0;
  int labels = 0;
  bool in_label = false;
  for (const char c : text) {
    if (is_letter(c)) letters |= 1U << (c & 0x1F);
    const bool was_in_label = std::exchange(in_label, is_digit(c) && (in_label || c >= '2'));
    if (in_label && !was_in_label && ++labels > 2) return false;
  }
  return std::popcount(letters) <= kMaxLetters;
}

bool CellRow::holds_numbers() const {
  const std::size_t margin = barred ? kWidestMargin : 1;
  if (cells.size() <= 2 * margin) return std::ranges::any_of(cells, is_label);
  return std::any_of(cells.begin() + static_cast<std::ptrdiff_t>(margin),
                     cells.end() - static_cast<std::ptrdiff_t>(margin), is_label);
}

std::optional<CellRow> split_cells(std::string_view text, const Settings& settings) {
  // No picture whose rows are longer would fit the limit on a board's text.
  constexpr std::size_t kMaxRowBytes = std::size_t{256} << 10;
  if (text.size() > kMaxRowBytes) return std::nullopt;
  std::string copy;
  text = with_masks(text, settings, copy);
  if (!could_be_cells(text)) return std::nullopt;
  if (const Token first = Tokenizer(text).next(); first.text == "Row" || first.text == "row") {
    text.remove_prefix(text.find(first.text) + first.text.size());
  }
  text = without_row_number(text);
  CellRow row;
  std::vector<std::string_view> fields = split(text, is_bar);
  row.framed = fields.size() > 1;
  if (!row.framed && std::ranges::count(text, '[') > 1)
    fields = split(text, [](std::string_view glyph) { return glyph == "["; });
  row.barred = fields.size() > 3 && fill_from_fields(fields, row);
  if (!row.barred) {
    const std::size_t delimiter = text.find_first_of(",;");
    const char between = delimiter != std::string_view::npos ? text[delimiter] : '\t';
    fields = split(text, [between](std::string_view glyph) { return glyph[0] == between; });
    // A tab may only indent a row whose cells are spelled some other way.
    const bool in_fields = fields.size() > (between == '\t' ? 3U : 1U) && fill_from_fields(fields, row);
    if (!in_fields && !fill_from_words(text, row)) return std::nullopt;
  }
  if (row.cells.empty() || !has_few_kinds(row)) return std::nullopt;
  return row;
}

std::optional<Grid> judge_grid(const std::vector<CellRow>& rows, Neighbours neighbours, const Settings& settings) {
  if (rows.empty()) return std::nullopt;
  const std::size_t width = rows[0].cells.size();
  // A frame of marks all round makes a square of its own, two larger than the board.
  if (rows.size() >= width && width > 2 && rows[0].cells == rows[width - 1].cells) {
    const Window inside{rows, 1, width - 2, width - 2, 1};
    std::optional<Grid> grid = has_sides_of_marks(inside, settings) ? judge_window(inside, {}, settings) : std::nullopt;
    if (grid) return Grid{std::move(grid->candidate), width};
  }
  std::optional<Grid> broken;
  for (std::size_t step = 0; step <= 2 * kWidestMargin; ++step) {
    // A blank field outside a row of bars is margin; in a spreadsheet it is first of all a square.
    const std::size_t margins = rows[0].barred ? 2 * kWidestMargin - step : step;
    for (std::size_t left = 0; left <= std::min(margins, kWidestMargin); ++left) {
      if (margins >= width || margins - left > kWidestMargin) continue;
      const std::size_t n = width - margins;
      std::optional<Grid> grid = judge_window({rows, left, n, std::min(n, rows.size())}, neighbours, settings);
      if (grid && !grid->candidate.cut_off) return grid;
      if (grid && !broken) broken = std::move(grid);
    }
  }
  return broken;
}

}  // namespace nqueens::text
