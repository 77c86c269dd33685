// Finds the rows of a picture: lines of text with their rules and labels, or the nested lists and
// lists of strings that programs print. cells.hpp judges what the rows show.
#include <algorithm>

#include "read/shapes/cells.hpp"

namespace nqueens::text {
namespace {

// A frame, a row of labels and a blank line, with one to spare.
constexpr int kMaxLinesBetweenRows = 4;

bool is_box_drawing(std::string_view glyph) { return glyph.starts_with("\xE2\x94") || glyph.starts_with("\xE2\x95"); }

enum class Rule : std::uint8_t {
  none,
  sure,
  or_empty_row,  // "--------" and "| | | | |" are rules in some pictures and rows in others
};

Rule rule_of(std::string_view line) {
  bool sure = false;
  if (trimmed(line).empty()) return Rule::none;
  for (std::string_view rest = line; !rest.empty(); rest.remove_prefix(character_size(rest))) {
    const std::string_view glyph = rest.substr(0, character_size(rest));
    if (is_bar(glyph) || glyph == " " || glyph == "\t" || glyph == "-" || glyph == "_" || glyph == "," || glyph == ";")
      continue;
    if (!is_box_drawing(glyph) && glyph != "+" && glyph != "=" && glyph != ":" && glyph != "‾") return Rule::none;
    sure = true;
  }
  return sure || line.find("|---") != std::string_view::npos ? Rule::sure : Rule::or_empty_row;
}

// "a b c d", "0 1 2 3" or "c1,c2,c3,c4".
bool is_label_line(std::string_view line) {
  Tokenizer tokens(line);
  Size count = 0;
  Size next = 0;
  for (Token token = tokens.next_unquoted(); !token.ends_line(); token = tokens.next_unquoted()) {
    if (token.is(TokenKind::mark)) continue;
    std::optional<Size> value = token.whole ? token.value : number_in_name(token.text);
    if (!value && token.text.size() == 1 && is_letter(token.text[0])) value = (token.text[0] | ' ') - 'a';
    if (!value || (count == 0 ? *value > 1 : *value != next)) return false;
    next = *value + 1;
    ++count;
  }
  return count > 2;
}

struct Rows {
  std::vector<CellRow> cells;
  std::vector<Tokenizer> ends;
  bool lists_follow = false;
  bool skipped_unsure_rule = false;

  // Whether it joined. One more row than a square needs shows whether a small square stands alone.
  bool add(std::optional<CellRow> row, const Tokenizer& end) {
    if (!row || (!cells.empty() && row->cells.size() != cells[0].cells.size())) return false;
    lists_follow = row->holds_numbers();
    if (lists_follow) return false;
    cells.push_back(std::move(*row));
    ends.push_back(end);
    return cells.size() <= cells[0].cells.size();
  }
};

Rows gather_lines(Tokenizer at, bool empty_rows_look_like_rules) {
  Rows rows;
  bool double_spaced = false;
  for (int skipped = 0; skipped <= kMaxLinesBetweenRows && !at.at_end();) {
    const std::string_view line = at.next_line();
    const Rule rule = rule_of(line);
    rows.skipped_unsure_rule = rows.skipped_unsure_rule || rule == Rule::or_empty_row;
    if (rows.cells.empty() && !could_start_grid(line) && !is_label_line(line)) break;
    std::optional<CellRow> row;
    if (rule == Rule::none || (rule == Rule::or_empty_row && empty_rows_look_like_rules)) row = split_cells(line);
    const bool fits = row && (rows.cells.empty() || row->cells.size() == rows.cells[0].cells.size());
    if (trimmed(line).empty() && !fits) {
      double_spaced = double_spaced || rows.cells.size() == 1;
      if (!double_spaced && !rows.cells.empty()) break;
      ++skipped;
    } else if ((rule != Rule::none && !fits) || (rows.cells.empty() && is_label_line(line))) {
      ++skipped;
    } else if (is_label_line(line) || !rows.add(std::move(row), at)) {
      break;
    } else {
      skipped = 0;
    }
  }
  return rows;
}

void skip_rules_and_labels(Tokenizer& at) {
  for (int skipped = 0; skipped < 2; ++skipped) {
    Tokenizer ahead = at;
    const std::string_view line = ahead.next_line();
    const Rule rule = rule_of(line);
    // A rule with gaps in it may be the next picture's first row.
    const bool solid = trimmed(line).find_first_of(" |,;") == std::string_view::npos;
    const bool is_rule = rule == Rule::sure || (rule == Rule::or_empty_row && solid);
    if (!is_rule && !is_label_line(line)) return;
    at = ahead;
  }
}

// Where the queen stands in a line that holds nothing else but spaces and a frame.
std::optional<Size> lone_queen_offset(std::string_view line) {
  std::optional<Size> queen;
  int bars = 0;
  for (Size offset = 0; !line.empty(); ++offset) {
    const std::string_view glyph = line.substr(0, character_size(line));
    line.remove_prefix(glyph.size());
    if (is_queen_glyph(glyph) && !queen) {
      queen = offset;
    } else if (glyph != " " && (!is_bar(glyph) || ++bars > 2)) {
      return std::nullopt;
    }
  }
  return queen;
}

// Empty squares that are spaces, as when only their colours told them apart. The queens'
// distances give the width of a square, which is sure only if each column has one.
bool read_blank_ground(Tokenizer& at, Sightings& found) {
  Tokenizer ahead = at;
  if (Tokenizer below = at; rule_of(below.next_line()) != Rule::none) ahead = below;
  Sighting grid;
  grid.shape = Shape::grid;
  grid.line = ahead.line();
  for (Tokenizer next = ahead; const auto offset = lone_queen_offset(next.next_line()); ahead = next) {
    grid.rows.push_back(grid.rows.size());
    grid.columns.push_back(*offset);
  }
  grid.size = grid.rows.size();
  if (grid.size < kMinSureBoard) return false;
  const auto [first, last] = std::ranges::minmax(grid.columns);
  const Size pitch = std::max<Size>(1, (last - first) / (grid.size - 1));
  for (Size& column : grid.columns) column = (column - first) % pitch == 0 ? (column - first) / pitch : kHugeNumber;
  if (!is_permutation(grid.columns))
    grid.fail("the columns of this grid are unclear; mark its empty squares, say with \".\"");
  found.push_back(std::move(grid));
  at = ahead;
  skip_rules_and_labels(at);
  return true;
}

// The text within the next brackets, if no others are inside them.
std::optional<std::string_view> read_group(Tokenizer& at) {
  if (!at.next().is(TokenKind::open)) return std::nullopt;
  const std::string_view rest = at.rest();
  const auto bracket =
      std::ranges::find_if(rest, [](char c) { return c == '(' || c == ')' || (c | ' ') == '{' || (c | ' ') == '}'; });
  const auto size = static_cast<std::size_t>(bracket - rest.begin());
  at.skip(size);
  if (!at.next().is(TokenKind::close)) return std::nullopt;
  return rest.substr(0, size);
}

// All rows in one pair of brackets: [".Q..", "...Q", ...] or [0 1 0 0; 0 0 0 1; ...].
std::optional<Grid> judge_rows_within(std::string_view group, const Tokenizer& end, const ReadSettings& settings) {
  constexpr std::string_view kPadding = " \t\n,\"'";
  for (const char between : {';', '|', '"', '\'', '\n', ','}) {
    Rows rows;
    bool all_joined = group.find(between) != std::string_view::npos;
    for (std::string_view rest = group; all_joined && !rest.empty();) {
      std::string_view part = rest.substr(0, rest.find(between));
      rest.remove_prefix(std::min(rest.size(), part.size() + 1));
      part.remove_prefix(std::min(part.size(), part.find_first_not_of(kPadding)));
      part = part.substr(0, part.find_last_not_of(kPadding) + 1);
      if (!part.empty()) all_joined = rows.add(split_cells(part), end);
    }
    if (!all_joined || rows.cells.size() < 2) continue;
    if (auto grid = judge_grid(rows.cells, false, settings); grid && grid->rows_used == rows.cells.size()) return grid;
  }
  return std::nullopt;
}

void remember_failure(const Rows& rows, const Context& context) {
  if (rows.ends.size() > kMinSureBoard) context.no_grid_before_line = rows.ends.back().line() - 1;
}

}  // namespace

bool read_grid(Tokenizer& at, const Context& context, Sightings& found) {
  if (at.line() < context.no_grid_before_line || at.peek().ends_line()) return false;
  if (read_blank_ground(at, found)) return true;
  Rows rows = gather_lines(at, false);
  std::optional<Grid> grid = judge_grid(rows.cells, rows.lists_follow, context.settings);
  if (rows.skipped_unsure_rule && (!grid || grid->sighting.cut_off)) {
    Rows with_empty = gather_lines(at, true);
    std::optional<Grid> second = judge_grid(with_empty.cells, with_empty.lists_follow, context.settings);
    // Dashes alone are a rule, not an empty board.
    if (second && second->sighting.rows.empty() && second->sighting.size < kMinSureBoard) second.reset();
    if (with_empty.cells.size() > rows.cells.size() && (!grid || (second && !second->sighting.cut_off))) {
      rows = std::move(with_empty);
      grid = std::move(second);
    }
  }
  if (!grid) {
    remember_failure(rows, context);
    return false;
  }
  grid->sighting.line = at.line();
  found.push_back(std::move(grid->sighting));
  at = rows.ends[grid->rows_used - 1];
  skip_rules_and_labels(at);
  return true;
}

bool read_bracketed_grid(Tokenizer& at, const Context& context, Sightings& found) {
  if (context.only_lists) return false;
  Tokenizer ahead = at;
  std::optional<std::string_view> group = read_group(ahead);
  if (!group || !could_start_grid(*group)) return false;
  std::optional<Grid> grid = judge_rows_within(*group, ahead, context.settings);
  if (!grid) {
    if (at.line() < context.no_grid_before_line) return false;
    Rows rows;
    while (group && rows.add(split_cells(*group), ahead)) {
      if (!ahead.accept(',')) ahead.accept(';');
      ahead.skip_newlines();
      group = read_group(ahead);
    }
    grid = judge_grid(rows.cells, rows.lists_follow, context.settings);
    // "[0]" and "[1]" are lists.
    if (!grid || (grid->sighting.size == 1 && at.rest().substr(0, 4).find('Q') == std::string_view::npos)) {
      if (rows.ends.size() > kMinSureBoard) context.no_grid_before_line = rows.ends.back().line() + 1;
      return false;
    }
    ahead = rows.ends[grid->rows_used - 1];
  }
  if (grid->sighting.standing == Standing::lone) grid->sighting.standing = Standing::scrap;
  grid->sighting.line = at.line();
  found.push_back(std::move(grid->sighting));
  at = ahead;
  return true;
}

}  // namespace nqueens::text
