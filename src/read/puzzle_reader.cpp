// Makes a puzzle of a partial board, or of an instance's parameters, each of which has its own base.
#include <fmt/format.h>

#include <algorithm>

#include "board/puzzle.hpp"
#include "nqueens/complete.hpp"
#include "read/parameters.hpp"
#include "read/reader.hpp"
#include "read/settle.hpp"
#include "words/format.hpp"

namespace nqueens {
namespace text {
namespace {

InputError refuse_first(const ReadOptions& options) {
  return InputError(fmt::format("--first is for a list of diagonals, and {} has none", options.name));
}

class InstanceReader {
 public:
  InstanceReader(Parameters parameters, const ReadOptions& options)
      : parameters_(std::move(parameters)), options_(options) {}

  Puzzle read(std::optional<Size> first) {
    read_size();
    add_pairs("init", 0, puzzle_.queens);
    add_pairs("queen", 1, puzzle_.queens);
    add_pairs("blocks", parameters_.is_json ? 0 : 1, puzzle_.blocked);
    add_pairs("block", 1, puzzle_.blocked);
    add_blocked_lists();
    add_diagonals(first);
    return std::move(puzzle_);
  }

 private:
  InputError error(std::uint64_t line, std::string_view cause) const { return error_at(options_.name, line, cause); }

  void read_size() {
    std::optional<Number> size;
    if (const Parameter* facts = parameters_.find("num")) size = count_facts(*facts);
    if (const Parameter* n = parameters_.find("n")) {
      if (size && size->value != n->numbers[0].value) {
        throw error(n->line, fmt::format("n is {}, but the num facts give {}", n->numbers[0].value, size->value));
      }
      size = n->numbers[0];
    }
    if (!size && !options_.size) throw error(1, "the instance does not give its size; add n, or give --size");
    const Number n = size.value_or(Number{options_.size.value_or(0), 1});
    if (options_.size.value_or(n.value) != n.value) throw error(n.line, describe_wrong_size(n.value, *options_.size));
    if (n.value < 1 || n.value > kMaxPuzzle) {
      throw error(n.line, fmt::format("the size must be from 1 to {}", format_whole(kMaxPuzzle)));
    }
    puzzle_.n = n.value;
  }

  // The facts num(1) to num(n), in any order and as ranges.
  Number count_facts(const Parameter& facts) const {
    std::vector<std::pair<Number, Size>> ranges;
    for (std::size_t index = 0; index < facts.numbers.size(); index += 2) {
      ranges.emplace_back(facts.numbers[index], facts.numbers[index + 1].value);
    }
    std::sort(ranges.begin(), ranges.end(), [](auto& one, auto& other) { return one.first.value < other.first.value; });
    const Size base = options_.base.value_or(1);
    Size next = base;
    for (const auto& [low, high] : ranges) {
      if (low.value < base) throw error(low.line, "num(0) is off the board; if it counts from 0, give --base 0");
      if (low.value > next) throw error(low.line, fmt::format("there is num({}) but no num({})", low.value, next));
      next = std::max(next, high + 1);
    }
    return {next - base, facts.line};
  }

  Square square(Number row, Number column, unsigned own_base) const {
    const unsigned base = options_.base.value_or(own_base);
    for (const auto& [axis, number] : {std::pair("row", row), std::pair("column", column)}) {
      if (number.value - base < puzzle_.n) continue;
      throw error(number.line, fmt::format("in the square ({}, {}), {}", row.value, column.value,
                                           describe_misfit(axis, number.value, puzzle_.n, base)));
    }
    if (options_.transpose) std::swap(row, column);
    return {row.value - base, column.value - base};
  }

  std::span<const Number> numbers(std::string_view name) const {
    const Parameter* parameter = parameters_.find(name);
    return parameter != nullptr ? parameter->numbers : std::span<const Number>();
  }

  void add_pairs(std::string_view name, unsigned base, std::vector<Square>& squares) const {
    const std::span<const Number> pairs = numbers(name);
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
      squares.push_back(square(pairs[index], pairs[index + 1], base));
    }
  }

  // A count that disagrees with its list is the sign of a file that was cut off or badly edited.
  void check_count(std::string_view count_name, std::string_view list_name, std::size_t length) const {
    const Parameter* count = parameters_.find(count_name);
    if (count == nullptr || count->numbers[0].value == length) return;
    throw error(count->line,
                fmt::format("{} is {}, but {} lists {}", count_name, count->numbers[0].value, list_name, length));
  }

  void add_blocked_lists() {
    const std::span<const Number> rows = numbers("row"), columns = numbers("col");
    if (rows.size() != columns.size()) {
      throw error((rows.size() > columns.size() ? rows : columns).back().line,
                  fmt::format("row lists {} and col lists {}, but they go in pairs", rows.size(), columns.size()));
    }
    const bool counts_blocks = parameters_.find("blocks") != nullptr && rows.empty();
    check_count("m", counts_blocks ? "blocks" : "row", counts_blocks ? numbers("blocks").size() / 2 : rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      puzzle_.blocked.push_back(square(rows[index], columns[index], 1));
    }
  }

  void add_diagonals(std::optional<Size> first) {
    const std::span<const Number> pairs = numbers("diags");
    const Size listed = pairs.size() / 2, last = 2 * puzzle_.n - 2;
    check_count("numdiags", "diags", listed);
    if (first && parameters_.find("diags") == nullptr) throw refuse_first(options_);
    if (first > listed) {
      throw InputError(
          fmt::format("--first is {}, but {} lists only {}", *first, options_.name, format_count(listed, "diagonal")));
    }
    if (listed > 0 && options_.base == 1U)
      throw error(pairs[0].line, "diagonals always count from 0; leave out --base 1");
    for (Size index = 0; index < listed; ++index) {
      const Number diagonal = pairs[2 * index], direction = pairs[2 * index + 1];
      if (diagonal.value > last) {
        throw error(diagonal.line, fmt::format("diagonal {} does not fit a board of {} (diagonals are 0 to {})",
                                               diagonal.value, puzzle_.n, last));
      }
      if (direction.value > 1) {
        throw error(direction.line,
                    fmt::format("in [{}, {}], the direction must be 1 (row + column) or 0 (row - column)",
                                diagonal.value, direction.value));
      }
      if (index >= first.value_or(listed)) continue;
      if (direction.value == 1) {
        puzzle_.blocked_sums.push_back(diagonal.value);
      } else {
        puzzle_.blocked_differences.push_back(options_.transpose ? last - diagonal.value : diagonal.value);
      }
    }
  }

  Parameters parameters_;
  const ReadOptions& options_;
  Puzzle puzzle_;
};

Puzzle read_partial_board(std::string_view text, const ReadOptions& options) {
  Puzzle puzzle;
  const auto take = [&](const Position& position) {
    if (puzzle.n != 0) throw error_at(options.name, position.line, "this is a second board, and a puzzle is one");
    puzzle.n = position.board.size();
    for (Size column = 0; column < puzzle.n; ++column) {
      if (position.board[column] != kNoQueen) puzzle.queens.push_back({position.board[column], column});
    }
    puzzle.queens.insert(puzzle.queens.end(), position.extra.begin(), position.extra.end());
    puzzle.blocked = position.blocked;
  };
  const ReadSettings settings{options.base, options.transpose, options.size, true};
  read_with(source_of(text), options, settings, {take});
  return puzzle;
}

}  // namespace
}  // namespace text

Puzzle read_puzzle(std::string_view bytes, const ReadOptions& options, std::optional<Size> first) {
  if (options.base > 1U) throw InputError("the base must be 0 or 1");
  if (options.size == Size{0}) throw InputError("the size must be at least 1");
  const std::string decoded = text::decode(bytes);
  if (text::is_instance(decoded)) {
    return text::InstanceReader(text::read_parameters(decoded, options.name), options).read(first);
  }
  Puzzle puzzle = text::read_partial_board(decoded, options);
  if (first) throw text::refuse_first(options);
  return puzzle;
}

}  // namespace nqueens
