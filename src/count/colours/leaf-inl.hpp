// Tries every ending of a leaf against every entry of a block of lists.

namespace nqueens::counting::colours::HWY_NAMESPACE {

// An Offset counts in these steps, the largest that an x86 address can multiply by.
constexpr std::size_t kOffsetBytes = std::min<std::size_t>(8, kBlockLanes);
constexpr int kOffsetScale = kBlockLanes / kOffsetBytes;

// So many slices are tried at once. With more, their masks outgrow the first cache.
constexpr std::size_t kMaxSlices = kBlockLanes == 64 ? 4 : 6;
// The extra bytes keep the slices out of each other's cache sets.
constexpr std::size_t kSliceBytes = (kMaxMasks + 22) * kBlockLanes;

// The table has a byte for each lane in each row, which stays at 255 once it gets there.
template <std::size_t kSlices>
HWY_NOINLINE void add_endings(const Subtree::Node& leaf, Byte* masks, Byte* table) {
  const auto load = [masks](Offset mask, std::size_t slice)
                        HWY_ATTR { return hn::Load(kTag<Byte>, masks + slice * kSliceBytes + mask * kOffsetBytes); };
  Byte* next = masks + 2 * kDiagonals * kBlockLanes;
  for (const Product product : leaf.products) {
    NQUEENS_UNROLL
    for (std::size_t slice = 0; slice < kSlices; ++slice) {
      hn::Store(hn::And(load(product.left, slice), load(product.right, slice)), kTag<Byte>, next + slice * kSliceBytes);
    }
    next += kBlockLanes;
  }
  for (const Bundle& bundle : leaf.bundles) {
    std::array<Bytes, kSlices> head{};
    NQUEENS_UNROLL
    for (std::size_t slice = 0; slice < kSlices; ++slice) head[slice] = load(bundle.head, slice);
    NQUEENS_UNROLL
    for (const Bundle::Ending& ending : bundle.endings) {
      Bytes sum = count_slots(hn::And(head[0], load(ending.tail, 0)));
      NQUEENS_UNROLL
      for (std::size_t slice = 1; slice < kSlices; ++slice) {
        sum = hn::Add(sum, count_slots(hn::And(head[slice], load(ending.tail, slice))));
      }
      Byte* const cells = table + ending.table_row * kOffsetBytes;
      hn::Store(hn::SaturatedAdd(sum, hn::Load(kTag<Byte>, cells)), kTag<Byte>, cells);
    }
  }
}

template <std::size_t... kLess>
constexpr auto add_endings_by_slices(std::index_sequence<kLess...>) {
  return std::array{&add_endings<kLess + 1>...};
}

// `masks` has room for kMaxSlices. Returns the work done, in steps of about a nanosecond.
HWY_NOINLINE std::size_t count_leaf(const Subtree::Node& leaf, const Lists& block, Byte* masks, Byte* table) {
  static constexpr auto kAddEndings = add_endings_by_slices(std::make_index_sequence<kMaxSlices>());
  std::array<std::int32_t, kBlockLanes> sizes;
  std::int32_t longest = 0;
  for (std::size_t lane = 0; lane < kBlockLanes; ++lane) {
    sizes[lane] = static_cast<std::int32_t>(block.starts[lane + 1] - block.starts[lane]);
    longest = std::max(longest, sizes[lane]);
  }
  const std::size_t slice_count = (longest + kSlots - 1) / kSlots;
  for (std::size_t done = 0; done < slice_count;) {
    std::array<Byte, kBlockLanes> clamped;
    for (std::size_t lane = 0; lane < kBlockLanes; ++lane) {
      clamped[lane] = static_cast<Byte>(std::clamp(sizes[lane] - static_cast<std::int32_t>(done * kSlots), 0, 255));
    }
    Bytes left = hn::LoadU(kTag<Byte>, clamped.data());
    const std::size_t slices = std::min(kMaxSlices, slice_count - done);
    for (std::size_t slice = 0; slice < slices; ++slice) {
      write_slice(block, done++ * kSlots, left, masks + slice * kSliceBytes);
      left = hn::SaturatedSub(left, hn::Set(kTag<Byte>, kSlots));
    }
    kAddEndings[slices - 1](leaf, masks, table);
  }
  return slice_count * (kDiagonals + leaf.bundles.size());
}

}  // namespace nqueens::counting::colours::HWY_NAMESPACE
