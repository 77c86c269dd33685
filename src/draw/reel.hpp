// Stores the boards of a replay as changes, and thins them whenever they outgrow their room in the file.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "draw/narrator.hpp"
#include "words/json.hpp"

namespace nqueens::draw {

// First the candidates go, and then every other board, again and again. The first and the last board always stay.
class Reel : public Audience {
 public:
  // The frames take at most `bytes` as JSON, and one frame more.
  explicit Reel(std::size_t bytes) : room_(bytes) {}

  void see(const Moment& moment, std::span<const Row> board) override;
  void mark_minimum(std::uint64_t place) override;

  // The frames, as web/data.d.ts describes them.
  Json finish();
  std::uint64_t stride() const { return stride_; }

 private:
  // Each queen's row, with -1 for none, or on a density map each cell's queens.
  using Cells = std::vector<std::int64_t>;

  struct Frame {
    Json json() const;

    Moment moment;
    std::uint64_t turn = 0;             // among the boards that are no candidates, from 0
    std::vector<std::int64_t> changes;  // index and value, in pairs
    std::vector<Json> sightings;        // on a density map, some moves and some attacks
  };

  bool is_wanted(const Frame& frame) const;
  void keep(Frame frame, std::span<const Row> board, std::span<const Row> before);
  void thin();

  std::size_t room_, bytes_ = 0;
  std::vector<Frame> frames_;
  Cells cells_, first_cells_;  // after the last frame, and before the first
  std::uint64_t stride_ = 1, turns_ = 0;
  bool keeps_candidates_ = true;
  Frame latest_;  // of the last board that was no candidate, which may not be among the frames
  Board latest_board_, board_before_;
};

}  // namespace nqueens::draw
