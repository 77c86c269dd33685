#include "draw/reel.hpp"

#include <algorithm>
#include <array>

#include "draw/backdrop.hpp"
#include "draw/density.hpp"

namespace nqueens::draw {
namespace {

// web/replay.html states this number.
constexpr std::size_t kMaxSightings = 100;

std::vector<std::int64_t> cells_of(std::span<const Row> board) {
  if (board.size() <= kMaxDots) return {board.begin(), board.end()};
  Density density;
  density.add(board);
  std::vector<std::int64_t> cells;
  for (Size row = 0; row < density.side(); ++row) {
    for (Size column = 0; column < density.side(); ++column) cells.push_back(density.count(column, row));
  }
  return cells;
}

std::vector<Json> sightings(std::span<const Row> board, std::span<const Row> before) {
  std::vector<Json> moves, lines;
  for (Size column = 0; column < before.size() && moves.size() < kMaxSightings; ++column) {
    if (board[column] == before[column]) continue;
    moves.push_back(Json::array(std::array<std::int64_t, 3>{static_cast<std::int64_t>(column),
                                                            static_cast<std::int64_t>(before[column]),
                                                            static_cast<std::int64_t>(board[column])}));
  }
  for (const AttackLine& line : attack_lines(board, kMaxSightings)) lines.push_back(Json::array(line));
  return {Json::array(moves), Json::array(lines)};
}

}  // namespace

Json Reel::Frame::json() const {
  const std::array<std::uint64_t, 7> figures{moment.place, moment.marks,    moment.attacks,  moment.depth,
                                             moment.steps, moment.restarts, moment.solutions};
  std::vector<Json> parts{Json::array(figures), Json::array(changes)};
  parts.insert(parts.end(), sightings.begin(), sightings.end());
  return Json::array(parts);
}

bool Reel::is_wanted(const Frame& frame) const {
  return (frame.moment.marks & kCandidate) != 0 ? keeps_candidates_ : frame.turn % stride_ == 0;
}

void Reel::see(const Moment& moment, std::span<const Row> board) {
  const Frame frame{moment, turns_};
  if (is_wanted(frame)) keep(frame, board, latest_board_);
  while (bytes_ > room_ && frames_.size() > 1) thin();
  if ((moment.marks & kCandidate) != 0) return;
  ++turns_;
  latest_ = frame;
  std::swap(board_before_, latest_board_);
  latest_board_.assign(board.begin(), board.end());
}

void Reel::mark_minimum(std::uint64_t place) {
  latest_.moment.marks |= kMinimum;
  const auto frame = std::ranges::lower_bound(frames_, place, {}, [](const Frame& each) { return each.moment.place; });
  if (frame != frames_.end() && frame->moment.place == place) frame->moment.marks |= kMinimum;
}

void Reel::keep(Frame frame, std::span<const Row> board, std::span<const Row> before) {
  const bool is_map = board.size() > kMaxDots;
  Cells cells = cells_of(board);
  if (frames_.empty()) cells_ = first_cells_ = Cells(cells.size(), is_map ? 0 : -1);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index] == cells_[index]) continue;
    frame.changes.push_back(static_cast<std::int64_t>(index));
    frame.changes.push_back(cells[index]);
  }
  cells_ = std::move(cells);
  if (is_map) frame.sightings = sightings(board, before);
  // One byte for the comma, and one for a mark that may come later.
  bytes_ += frame.json().text().size() + 2;
  frames_.push_back(std::move(frame));
}

void Reel::thin() {
  if (!std::exchange(keeps_candidates_, false)) stride_ *= 2;
  Cells cells = cells_ = first_cells_;
  std::vector<std::int64_t> touched;
  std::vector<Frame> kept;
  bytes_ = 0;
  for (Frame& frame : frames_) {
    for (std::size_t pair = 0; pair < frame.changes.size(); pair += 2) {
      cells[frame.changes[pair]] = frame.changes[pair + 1];
      touched.push_back(frame.changes[pair]);
    }
    if (!is_wanted(frame)) continue;
    frame.changes.clear();
    for (const std::int64_t index : touched) {
      if (std::exchange(cells_[index], cells[index]) == cells[index]) continue;
      frame.changes.push_back(index);
      frame.changes.push_back(cells[index]);
    }
    touched.clear();
    bytes_ += frame.json().text().size() + 2;
    kept.push_back(std::move(frame));
  }
  frames_ = std::move(kept);
}

Json Reel::finish() {
  if (frames_.back().moment.place < latest_.moment.place) keep(latest_, latest_board_, board_before_);
  std::vector<Json> frames;
  frames.reserve(frames_.size());
  for (const Frame& frame : frames_) frames.push_back(frame.json());
  return Json::array(frames);
}

}  // namespace nqueens::draw
