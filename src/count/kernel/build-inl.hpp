// Lists every way to fill one half of a region. Its two quarters are built row by row, with the boards that have used
// the same columns kept together, so that a whole list takes its next queen with one mask. Then each outer quarter
// meets the inner quarters that use the other columns.

namespace nqueens::counting::HWY_NAMESPACE {

// A quarter's list is padded to whole vectors with this key, which clashes with any queen.
constexpr Key kPadding = ~Key{0};

// The next larger number with as many bits (Gosper).
HWY_INLINE Columns next_subset(Columns subset) {
  const Columns carried = subset + (subset & (0 - subset));
  return carried | (subset ^ carried) >> 2 >> std::countr_zero(subset);
}

// All that it takes to add one row's queen, as plain values that can stay in registers.
struct NextRow {
  const List<Key>* lists;  // by the columns used
  const Key* diagonals;    // by column
  const Key* padding;      // a whole vector of it
  Key kept;
  Columns open;
};

// Appends the boards in the columns `used` whose newest queen is in one of the lowest `Count` of `choices`. The lists
// are short, so they advance side by side: that spares a mispredicted branch each, and no load waits for a store.
template <int Count>
HWY_INLINE Key* add_queens(const NextRow& row, Columns used, Columns& choices, Key* end, const Workspace& workspace) {
  std::array<List<Key>, Count> from;
  std::array<Vector<Key>, Count> queens, keys;
  std::size_t longest = 0;
#pragma GCC unroll 8
  for (int k = 0; k < Count; ++k, choices &= choices - 1) {
    const int column = std::countr_zero(choices);
    from[k] = row.lists[used ^ Columns{1} << column];
    from[k].size *= row.open >> column & 1;
    queens[k] = hn::Set(kTag<Key>, row.diagonals[column]);
    longest = std::max(longest, from[k].size);
  }
  workspace.need(end, Count * longest);
  const Vector<Key> kept = hn::Set(kTag<Key>, row.kept);
  std::size_t i = 0;
  do {
#pragma GCC unroll 8
    for (int k = 0; k < Count; ++k) {
      // Arithmetic, because the compiler would make an unpredictable branch of a conditional.
      const std::ptrdiff_t inside = i < from[k].size ? 1 : 0;
      keys[k] = hn::Load(kTag<Key>, row.padding + ((from[k].at - row.padding + i) & -inside));
    }
#pragma GCC unroll 8
    for (int k = 0; k < Count; ++k) {
      end = append(end, hn::And(hn::Or(keys[k], queens[k]), kept), disjoint<Key>(keys[k], queens[k]));
    }
  } while ((i += kLanes<Key>) < longest);
  return end;
}

// The boards in the `rows` columns `used`, made from the stored ones that have one column less.
HWY_INLINE List<Key> extend(const NextRow& row, int rows, Columns used, Key* out, const Workspace& workspace) {
  Key* end = out;
  Columns choices = used;
  for (; rows > 5 || rows == 3; rows -= 3) end = add_queens<3>(row, used, choices, end, workspace);
  if (rows == 5) end = add_queens<5>(row, used, choices, end, workspace);
  if (rows == 4) end = add_queens<4>(row, used, choices, end, workspace);
  if (rows == 2) end = add_queens<2>(row, used, choices, end, workspace);
  if (rows == 1) end = add_queens<1>(row, used, choices, end, workspace);
  hn::StoreU(hn::Set(kTag<Key>, kPadding), kTag<Key>, end);
  return {out, static_cast<std::size_t>(end - out)};
}

class Quarter {
 public:
  // `lists` has room for every subset of the half's columns.
  Quarter(const HalfPlan& half, bool is_outer, List<Key>* lists, Workspace& workspace)
      : half_(half), is_outer_(is_outer), lists_(lists), workspace_(workspace) {}

  List<Key> boards_in(Columns used) const { return lists_[used]; }

  NextRow row_after(int filled) const {
    const int row = is_outer_ ? filled : half_.rows - half_.inner_rows + filled;
    return {lists_, half_.diagonals[row].data(), padding_, is_outer_ ? half_.onward[row] : ~Key{0}, half_.open[row]};
  }

  // Stores the boards of up to `rows` rows from `out` on, and returns their end.
  HWY_NOINLINE Key* grow(int rows, Key* out) {
    workspace_.need(out, 0);
    padding_ = out;
    out = std::fill_n(out, 2 * kLanes<Key>, kPadding);
    lists_[0] = {out - kLanes<Key>, 1};
    *lists_[0].at = 0;
    const Columns subsets = Columns{1} << half_.rows;
    for (int filled = 0; filled < rows; ++filled) {
      const NextRow row = row_after(filled);
      workspace_.spend(out - padding_);
      for (Columns used = (Columns{2} << filled) - 1; used < subsets; used = next_subset(used)) {
        const List<Key> boards = extend(row, filled + 1, used, out, workspace_);
        lists_[used] = boards;
        out += whole_vectors<Key>(boards.size);
      }
    }
    return out;
  }

 private:
  const HalfPlan& half_;
  bool is_outer_;
  List<Key>* lists_;
  const Key* padding_ = nullptr;
  Workspace& workspace_;
};

// Appends the union of each pair with no bit in common, of `Count` vectors of outer quarters and all the inner ones.
template <std::size_t Count>
HWY_INLINE Key* pair_vectors(const Key* outer, List<Key> inner, Key* end, const Workspace& workspace) {
  workspace.need(end, Count * kLanes<Key> * inner.size);
  std::array<Vector<Key>, Count> keys;
  for (std::size_t k = 0; k < Count; ++k) keys[k] = hn::Load(kTag<Key>, outer + k * kLanes<Key>);
  for (std::size_t i = 0; i < inner.size; ++i) {
    const Vector<Key> other = hn::Set(kTag<Key>, inner.at[i]);
#pragma GCC unroll 4
    for (const Vector<Key> some : keys) end = append(end, hn::Or(some, other), disjoint<Key>(some, other));
  }
  return end;
}

HWY_NOINLINE Key* pair_quarters(List<Key> outer, List<Key> inner, Key* end, const Workspace& workspace) {
  const Key* at = outer.at;
  std::size_t vectors = whole_vectors<Key>(outer.size) / kLanes<Key>;
  for (; vectors >= 4; vectors -= 4, at += 4 * kLanes<Key>) end = pair_vectors<4>(at, inner, end, workspace);
  if (vectors == 3) return pair_vectors<3>(at, inner, end, workspace);
  if (vectors == 2) return pair_vectors<2>(at, inner, end, workspace);
  return vectors == 1 ? pair_vectors<1>(at, inner, end, workspace) : end;
}

// The half's boards, at `out`, which is aligned. All that follows them is overwritten.
HWY_NOINLINE List<Key> build_half(const HalfPlan& half, Key* out, Workspace& workspace) {
  const std::size_t subsets = std::size_t{1} << half.rows;
  auto* const lists = reinterpret_cast<List<Key>*>(out);
  workspace.need(lists, 2 * subsets);
  Quarter inner(half, false, lists, workspace), outer(half, true, lists + subsets, workspace);
  const int outer_rows = half.rows - half.inner_rows;
  // The outer quarter's last row is the largest by far, so each of its lists is made only when it is needed.
  Key* const last_row =
      outer.grow(outer_rows - 1, inner.grow(half.inner_rows, reinterpret_cast<Key*>(lists + 2 * subsets)));
  std::size_t longest = 0;
  for (Columns used = (Columns{1} << (outer_rows - 1)) - 1; used != 0 && used < subsets; used = next_subset(used)) {
    longest = std::max(longest, outer.boards_in(used).size);
  }
  const std::size_t last_row_keys = whole_vectors<Key>((longest + 1) * outer_rows) + kLanes<Key>;
  workspace.need(last_row, last_row_keys);

  const NextRow row = outer.row_after(outer_rows - 1);
  Key* const boards = last_row + last_row_keys;
  Key* end = boards;
  for (Columns used = (Columns{1} << outer_rows) - 1; used < subsets; used = next_subset(used)) {
    const List<Key> inside = inner.boards_in((subsets - 1) ^ used);
    if (inside.size == 0) continue;
    const List<Key> outside = extend(row, outer_rows, used, last_row, workspace);
    end = pair_quarters(outside, inside, end, workspace);
    workspace.spend(outside.size * inside.size);
  }
  const auto size = static_cast<std::size_t>(end - boards);
  std::memmove(out, boards, size * sizeof(Key));
  return {out, size};
}

}  // namespace nqueens::counting::HWY_NAMESPACE
