// Lists the placements in one colour's even columns, lane by lane, and runs the search whenever the room is used up.
// The counts of the runs add up, so little memory only makes for more runs.

namespace nqueens::counting::colours::HWY_NAMESPACE {

// A placement is some first rows, which only a large quarter has, an inner group of rows and an outer one.
class Lister {
 public:
  Lister(const Colour& colour, Arena& arena, Poller& poller)
      : colour_(colour),
        poller_(poller),
        first_rows_(std::max(0, colour.listed.row_count - 2 * RowGroup::kMaxRows)),
        inner_(colour.listed, first_rows_, (first_rows_ + colour.listed.row_count) / 2, arena),
        outer_(colour.listed, first_rows_ + inner_.row_count(), colour.listed.row_count, arena) {}

  void feed(std::span<const ColumnSet> lanes, Search& search) {
    search_ = &search;
    first_lane_ = size_ = 0;
    std::size_t block_start = 0;
    for (lane_ = 0; lane_ < lanes.size(); ++lane_) {
      if (lane_ % kBlockLanes == 0 && lane_ != 0) {
        // A block that is split between two runs costs nearly twice as much.
        const std::size_t last_block = size_ - std::min(size_, block_start);
        if (size_ + last_block + last_block / 2 > search.max_entries()) run(lane_);
        block_start = size_;
      }
      search.starts()[lane_] = static_cast<std::uint32_t>(size_);
      list({}, 0, lanes[lane_].columns ^ colour_.even_flip);
    }
    run(lane_);
  }

 private:
  // Runs the lanes before `end_lane`, and starts again at the block of the current lane.
  void run(std::size_t end_lane) {
    std::uint32_t* const starts = search_->starts();
    const std::size_t end_of_block = whole_blocks(end_lane);
    std::fill(starts + end_lane, starts + end_of_block + 1, size_);
    search_->run({search_->entries(), starts + first_lane_, first_lane_, end_of_block - first_lane_});
    first_lane_ = lane_ / kBlockLanes * kBlockLanes;
    std::fill(starts + first_lane_, starts + lane_ + 1, 0);
    size_ = 0;
  }

  void list(const Placement& prefix, int depth, Lines columns) {
    if (depth == first_rows_)
      return list_groups(prefix, columns ^ prefix.columns, 0, inner_.row_count(), columns ^ prefix.columns);
    const Row& row = colour_.listed.rows[depth];
    for (Lines free = prefix.free_squares(row) & columns; free != 0; free &= free - 1) {
      list(prefix.with_queen(row, std::countr_zero(free)), depth + 1, columns);
    }
  }

  // Gives the inner group `wanted` more of the `choices`, in every way, and the outer group the rest of `columns`.
  void list_groups(const Placement& prefix, Lines columns, Lines inner, int wanted, Lines choices) {
    if (wanted == 0) return join(prefix, inner, columns ^ inner);
    for (; std::popcount(choices) >= wanted; choices &= choices - 1) {
      list_groups(prefix, columns, inner | (choices & (0 - choices)), wanted - 1, choices & (choices - 1));
    }
  }

  HWY_INLINE void join(const Placement& prefix, Lines inner_columns, Lines outer_columns) {
    const std::size_t inner_size = inner_.size(inner_columns), outer_size = outer_.size(outer_columns);
    poller_.spend(16 + inner_size * outer_size);
    if (size_ + inner_size * outer_size > search_->max_entries()) run(lane_ + 1);
    const Entries inner = inner_.entries(inner_columns), outer = outer_.entries(outer_columns),
                  out = search_->entries();
    std::size_t size = size_;
    for (std::size_t j = 0; j < outer_size; j += kLanes<Word>) {
      const Vector<Word> rising = hn::LoadU(kTag<Word>, outer.rising + j),
                         falling = hn::LoadU(kTag<Word>, outer.falling + j);
      const Mask<Word> present = hn::FirstN(kTag<Word>, outer_size - j);
      for (std::size_t i = 0; i < inner_size; ++i) {
        if (((prefix.rising & ~inner.rising[i]) | (prefix.falling & ~inner.falling[i])) != 0) continue;
        const Vector<Word> on_rising = hn::Set(kTag<Word>, prefix.rising | ~inner.rising[i]);
        const Vector<Word> on_falling = hn::Set(kTag<Word>, prefix.falling | ~inner.falling[i]);
        const Mask<Word> kept = hn::And(present, leaves_free(rising, falling, on_rising, on_falling));
        append<Word>(out.rising + size, hn::AndNot(on_rising, rising), kept);
        size = append<Word>(out.falling + size, hn::AndNot(on_falling, falling), kept) - out.falling;
      }
    }
    size_ = size;
  }

  const Colour& colour_;
  Poller& poller_;
  int first_rows_;
  RowGroup inner_, outer_;
  Search* search_ = nullptr;
  std::size_t first_lane_ = 0, lane_ = 0, size_ = 0;
};

}  // namespace nqueens::counting::colours::HWY_NAMESPACE
