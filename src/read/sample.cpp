#include "read/sample.hpp"

#include "read/scan.hpp"

namespace nqueens::text {
namespace {

constexpr Size kRowsThatShowALongList = 100;

struct BoardSpotter : Witness {
  explicit BoardSpotter(Size size) : n(size) {}

  void sighted(Sighting& sighting) override {
    const bool begun =
        sighting.cut_off && sighting.shape == Shape::list && sighting.rows.size() >= kRowsThatShowALongList;
    spotted = spotted || begun || (sighting.fault.empty() && sighting.stated_size() == n);
  }
  void long_rows(std::span<Row> /*rows*/) override {}
  void long_line_ended(Sighting& /*sighting*/, const LongLine& /*line*/) override {}

  Size n;
  bool spotted = false;
};

}  // namespace

bool shows_board(std::string_view sample, Size n) {
  BoardSpotter spotter(n);
  scan(source_of(sample), {}, spotter);
  return spotter.spotted;
}

}  // namespace nqueens::text
