// Counts the pairs of keys, one from each of two lists, that have no bit in common. The keys of one list that hold the
// highest bit need meet only the keys of the other that do not, so each split drops about a fifth of the pairs.

namespace nqueens::counting::HWY_NAMESPACE {

// Calls visit(vector, lanes that hold a key). Loading several vectors ahead keeps the loads from waiting for the
// stores, whose addresses are known late.
template <class T, class Visit>
HWY_INLINE void for_each_vector(List<T> keys, Visit visit) {
  constexpr std::size_t kAhead = 4;
  const Mask<T> all = hn::FirstN(kTag<T>, kLanes<T>);
  std::size_t i = 0;
  for (; i + kAhead * kLanes<T> <= keys.size; i += kAhead * kLanes<T>) {
    std::array<Vector<T>, kAhead> loaded;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < kAhead; ++k) loaded[k] = hn::LoadU(kTag<T>, keys.at + i + k * kLanes<T>);
#pragma GCC unroll 8
    for (const Vector<T> some : loaded) visit(some, std::true_type(), all);
  }
  for (; i < keys.size; i += kLanes<T>)
    visit(hn::LoadU(kTag<T>, keys.at + i), std::false_type(), hn::FirstN(kTag<T>, keys.size - i));
}

template <class T>
HWY_INLINE std::size_t count_holders(List<T> keys, T bit) {
  const Vector<T> bits = hn::Set(kTag<T>, bit);
  std::size_t holders = 0;
  for_each_vector(keys, [&](Vector<T> some, auto full, Mask<T> live) HWY_ATTR {
    holders += hn::CountTrue(kTag<T>, full ? hn::TestBit(some, bits) : hn::And(live, hn::TestBit(some, bits)));
  });
  return holders;
}

// Copies the keys without the bit.
template <class T>
HWY_INLINE List<T> copy_avoiding(List<T> keys, T bit, T* out) {
  const Vector<T> bits = hn::Set(kTag<T>, bit);
  T* end = out;
  for_each_vector(keys, [&](Vector<T> some, auto full, Mask<T> live) HWY_ATTR {
    end = append(end, some, full ? disjoint<T>(some, bits) : hn::And(live, disjoint<T>(some, bits)));
  });
  return {out, static_cast<std::size_t>(end - out)};
}

// Moves the keys with the bit out of the list.
template <class T>
HWY_INLINE List<T> remove_holders(List<T>& keys, T bit, T* out) {
  const Vector<T> bits = hn::Set(kTag<T>, bit);
  T *kept = keys.at, *moved = out;
  for_each_vector(keys, [&](Vector<T> some, auto full, Mask<T> live) HWY_ATTR {
    kept = append(kept, some, disjoint<T>(some, bits));
    moved = append(moved, some, full ? hn::TestBit(some, bits) : hn::And(live, hn::TestBit(some, bits)));
  });
  const auto holders = static_cast<std::size_t>(moved - out);
  keys.size -= holders;
  return {out, holders};
}

// Keeps the lower half of each key, in the same memory.
HWY_INLINE List<ShortKey> shorten(List<Key> keys) {
  auto* const out = reinterpret_cast<ShortKey*>(keys.at);
#if HWY_TARGET == HWY_SCALAR
  for (std::size_t i = 0; i < keys.size; ++i) {
    const auto key = static_cast<ShortKey>(keys.at[i]);
    std::memcpy(out + i, &key, sizeof key);
  }
#else
  for (std::size_t i = 0; i < keys.size; i += kLanes<ShortKey>) {
    const auto first = hn::BitCast(kTag<ShortKey>, hn::LoadU(kTag<Key>, keys.at + i));
    const auto second = hn::BitCast(kTag<ShortKey>, hn::LoadU(kTag<Key>, keys.at + i + kLanes<Key>));
    hn::StoreU(hn::ConcatEven(kTag<ShortKey>, second, first), kTag<ShortKey>, out + i);
  }
#endif
  return {out, keys.size};
}

// Where the next list may start: aligned, and clear of the vector that may be written past this one's end.
template <class T>
T* after(List<T> keys) {
  return keys.at + whole_vectors<T>(keys.size) + kLanes<T>;
}

// Costs are in scans of one key against one stripe, and were fitted at n = 18 to 24.
constexpr std::size_t kStripeCost = 150;  // slicing it and filling its tables
constexpr std::size_t kKeysSplitPerScan = 8;
constexpr std::size_t kAlwaysSplit = 6 * kStripeKeys;  // two lists this long are split without a look

constexpr std::size_t stripes(std::size_t keys) { return (keys + kStripeKeys - 1) / kStripeKeys; }
constexpr std::size_t slicing_cost(std::size_t sliced, std::size_t other) {
  return stripes(sliced) * (other + kStripeCost);
}
constexpr std::size_t leaf_cost(std::size_t a, std::size_t b) {
  return std::min(slicing_cost(a, b), slicing_cost(b, a));
}

// Of splitting the second list and then going no further.
constexpr std::size_t split_cost(std::size_t a, std::size_t a_holders, std::size_t b, std::size_t b_holders) {
  return leaf_cost(a - a_holders, b_holders) + leaf_cost(a, b - b_holders) + (a + b + b / 2) / kKeysSplitPerScan;
}

class Join {
 public:
  Join(Word* tables, Workspace& workspace) : tables_(tables), workspace_(workspace) {}

  // Only the lowest `bits` bits matter. It overwrites both lists, and uses the memory from `free` on.
  template <class T>
  HWY_NOINLINE std::uint64_t count(List<T> a, List<T> b, int bits, T* free) {
    std::uint64_t total = 0;
    for (; a.size != 0 && b.size != 0; --bits) {
      if (bits == 0) return total + a.size * b.size;
      if (a.size > b.size) std::swap(a, b);
      if constexpr (sizeof(T) > sizeof(ShortKey)) {
        if (bits <= kShortKeyBits)
          return total + count(shorten(a), shorten(b), bits, reinterpret_cast<ShortKey*>(free));
      } else {
        if (!choose_split(a, b, bits)) return total + finish(a, b, bits);
      }
      const T bit = T{1} << (bits - 1);
      workspace_.spend(a.size + b.size);
      workspace_.need(free, b.size);
      const List<T> holders = remove_holders(b, bit, free);
      workspace_.need(after(holders), a.size);
      const List<T> avoiders = copy_avoiding(a, bit, after(holders));
      total += count(avoiders, holders, bits - 1, after(avoiders));
    }
    return total;
  }

 private:
  // Whether another split pays. If it does, `b` is the list to split. A half-empty stripe costs as much as a full one,
  // so the exact sizes matter.
  static HWY_INLINE bool choose_split(List<ShortKey>& a, List<ShortKey>& b, int bits) {
    if (a.size >= kAlwaysSplit) return true;
    const ShortKey bit = ShortKey{1} << (bits - 1);
    const std::size_t a_holders = count_holders(a, bit), b_holders = count_holders(b, bit);
    const std::size_t splitting_a = split_cost(b.size, b_holders, a.size, a_holders);
    const std::size_t splitting_b = split_cost(a.size, a_holders, b.size, b_holders);
    if (splitting_a < splitting_b) std::swap(a, b);
    return std::min(splitting_a, splitting_b) < leaf_cost(a.size, b.size);
  }

  HWY_INLINE std::uint64_t finish(List<ShortKey> a, List<ShortKey> b, int bits) {
    workspace_.spend(leaf_cost(a.size, b.size));
    if (slicing_cost(a.size, b.size) < slicing_cost(b.size, a.size)) std::swap(a, b);
    return count_leaf(a, b, bits, tables_);
  }

  Word* tables_;
  Workspace& workspace_;
};

}  // namespace nqueens::counting::HWY_NAMESPACE
