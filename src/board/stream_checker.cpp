// Judges boards as they stream past, with a bit for each row and diagonal. See checker.hpp.
#include <algorithm>
#include <cstring>
#include <utility>

#include "board/checker.hpp"

namespace nqueens {
namespace {

// A row is believed once there is a column for every so many rows below it. Until then it is held back with those
// after it, which costs half a bit a queen on an honest board; a row believed wrongly costs 100 bytes a column at most.
constexpr Size kRowsBelievedPerColumn = 128;
constexpr Size kMinBound = 1 << 12;
// Tuned on the default search's lines, where it is three times as fast as no prefetching.
constexpr std::size_t kPrefetchAhead = 128;

constexpr std::size_t index_of(SharedLine line) { return static_cast<std::size_t>(line); }

// The three bit sets as seen from one column.
struct Sets {
  Sets(const std::array<std::optional<Pages>, 3>& taken, Size bound, Size column)
      : rows(taken[index_of(SharedLine::row)]->as<std::uint64_t>()),
        rising(taken[index_of(SharedLine::rising_diagonal)]->as<std::uint64_t>()),
        falling(taken[index_of(SharedLine::falling_diagonal)]->as<std::uint64_t>()),
        rising_offset(column),
        falling_offset(bound - column) {}

  // For the queen so many columns ahead. By address, as a row that has not been looked at may be far outside.
  void prefetch(Row row, Size ahead) const {
    const auto fetch = [](const std::uint64_t* words, Size bit) {
      __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(words) + bit / 8), 1);
    };
    fetch(rows, row);
    fetch(rising, row + rising_offset + ahead);
    fetch(falling, row + falling_offset - ahead);
  }

  // Marks the queen and moves on to the next column, unless the queen is attacked.
  bool place(Row row) {
    const Size sum = row + rising_offset, difference = row + falling_offset;
    const auto with = [](std::uint64_t word, Size bit) { return word | std::uint64_t{1} << bit % 64; };
    const std::uint64_t in_row = with(rows[row / 64], row);
    const std::uint64_t in_rising = with(rising[sum / 64], sum);
    const std::uint64_t in_falling = with(falling[difference / 64], difference);
    if (in_row == rows[row / 64]) [[unlikely]]
      return false;
    if (in_rising == rising[sum / 64]) [[unlikely]]
      return false;
    if (in_falling == falling[difference / 64]) [[unlikely]]
      return false;
    rows[row / 64] = in_row;
    rising[sum / 64] = in_rising;
    falling[difference / 64] = in_falling;
    ++rising_offset;
    --falling_offset;
    return true;
  }

  std::uint64_t* rows;
  std::uint64_t* rising;
  std::uint64_t* falling;
  Size rising_offset;
  Size falling_offset;
};

}  // namespace

void StreamChecker::add(std::span<const Row> rows) {
  if (held_.empty()) return mark(rows);
  if (held_.size() + rows.size() > held_.capacity()) memory_.require(3 * sizeof(Row) * held_.size());
  held_.insert(held_.end(), rows.begin(), rows.end());
  for (const Row row : rows) highest_held_ = std::max(highest_held_, row == kNoQueen ? 0 : row);
  if (highest_held_ / kRowsBelievedPerColumn > verdict_.n + held_.size()) return;
  grow(std::exchange(highest_held_, 0) + 1);
  mark(std::exchange(held_, {}));
}

void StreamChecker::mark(std::span<const Row> rows) {
  const Size columns = verdict_.n + rows.size();
  grow(columns);
  const Sets sets(taken_, bound_, verdict_.n);
  for (std::size_t i = 0; i < std::min(rows.size(), kPrefetchAhead); ++i) sets.prefetch(rows[i], i);
  while (!(rows = rows.subspan(mark_while_free(rows))).empty()) {
    const Row row = rows.front();
    if (row != kNoQueen && row >= bound_) {
      if (row / kRowsBelievedPerColumn > columns) {
        held_.assign(1, highest_held_ = row);
        return add(rows.subspan(1));
      }
      grow(row + 1);
    }
    mark_one(row);
    rows = rows.subspan(1);
  }
}

// The hot loop. It stops at the first row that is attacked, empty or out of bounds, and returns how many it marked.
std::size_t StreamChecker::mark_while_free(std::span<const Row> rows) {
  Sets sets(taken_, bound_, verdict_.n);
  const Size bound = bound_;
  const Row* row = rows.data();
  for (const Row* const end = row + rows.size() - std::min(rows.size(), kPrefetchAhead); row != end; ++row) {
    sets.prefetch(row[kPrefetchAhead], kPrefetchAhead);
    if (*row >= bound || !sets.place(*row)) break;
  }
  for (const Row* const end = rows.data() + rows.size(); row != end && *row < bound && sets.place(*row);) ++row;
  verdict_.n += row - rows.data();
  return row - rows.data();
}

void StreamChecker::mark_one(Row row) {
  const Size column = verdict_.n++;
  if (row == kNoQueen) {
    if (verdict_.empty_columns++ == 0) verdict_.first_empty_column = column;
    return;
  }
  for (const auto& [line, number] :
       {std::pair(SharedLine::row, row), std::pair(SharedLine::rising_diagonal, row + column),
        std::pair(SharedLine::falling_diagonal, row - column)}) {
    const Size index = line == SharedLine::falling_diagonal ? number + bound_ : number;
    std::uint64_t& word = taken_[index_of(line)]->as<std::uint64_t>()[index / 64];
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    if ((word & bit) != 0) {
      verdict_.attacks += count_another(line, number);
      if (verdict_.first_attacks.size() < kAttacksNamed)
        verdict_.first_attacks.push_back({std::nullopt, {row, column}, line});
    }
    word |= bit;
  }
}

// Returns how many queens were on the line already.
std::uint64_t StreamChecker::count_another(SharedLine line, std::uint64_t number) {
  Counters& digits = counters_[number / kStretch * 4 + index_of(line)];
  const std::size_t at = number % kStretch;
  std::uint64_t count = 1;
  for (std::size_t digit = 0; digit < digits.size(); ++digit) count += std::uint64_t{digits[digit][at]} << digit;
  if (count >> digits.size() != 0) {
    memory_.take(sizeof digits[0]);
    counter_bytes_ += sizeof digits[0];
    digits.emplace_back();
  }
  for (std::size_t digit = 0; digit < digits.size(); ++digit) digits[digit][at] = (count >> digit & 1) != 0;
  return count;
}

void StreamChecker::grow(Size needed) {
  if (needed <= bound_ && bound_ > 0) return;
  // The largest row so far is usually just short of n. The margin costs nothing unless it is touched.
  const Size bound = (std::max({needed + needed / 8, 2 * bound_, kMinBound}) + 63) / 64 * 64;
  for (const SharedLine line : {SharedLine::row, SharedLine::rising_diagonal, SharedLine::falling_diagonal}) {
    Pages larger((line == SharedLine::row ? 1 : 2) * bound / 8, memory_);
    std::optional<Pages>& pages = taken_[index_of(line)];
    std::uint64_t* const to =
        larger.as<std::uint64_t>() + (line == SharedLine::falling_diagonal ? (bound - bound_) / 64 : 0);
    for (std::size_t word = 0; pages && word < pages->bytes() / 8; ++word) {
      if (const std::uint64_t bits = pages->as<std::uint64_t>()[word]; bits != 0) to[word] = bits;
    }
    pages.emplace(std::move(larger));
  }
  bound_ = bound;
}

Verdict StreamChecker::finish() {
  verdict_.n += std::exchange(held_, {}).size();
  highest_held_ = 0;
  taken_ = {};
  bound_ = 0;
  counters_.clear();
  memory_.give_back(std::exchange(counter_bytes_, 0));
  return std::exchange(verdict_, {});
}

}  // namespace nqueens
