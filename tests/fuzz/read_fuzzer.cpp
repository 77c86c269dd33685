// The libFuzzer target for the readers and the checker; scripts/fuzz builds and runs it. Besides crashes it looks for
// readings that depend on how the bytes arrive, and for boards that do not survive being written and read again.
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "board/checker.hpp"
#include "nqueens/read.hpp"
#include "read/reader.hpp"
#include "write/board_text.hpp"

namespace nqueens {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void examine(const Position& position) {
  const Board& board = position.board;
  require(!board.empty());
  for (const Row row : board) require(row < board.size() || row == kNoQueen);
  for (const Square queen : position.extra) require(queen.row < board.size() && queen.column < board.size());
  constexpr Size kMaxRewritten = 24;
  if (board.size() > kMaxRewritten) return;
  StreamChecker streaming;
  streaming.add(board);
  require(streaming.finish().attacks == check(board).attacks);
  require(check_queens(board, position.extra).attacks >= position.extra.size());
  std::string line_and_picture = to_string(board) + '\n';
  write_picture(board, [&](std::string_view line) { line_and_picture += line; });
  require(read_boards(line_and_picture) == std::vector<Board>(1, board));
}

std::string outcome(std::string_view bytes, const text::ReadSettings& settings, std::size_t step,
                    std::vector<Position>& positions) {
  const text::ByteSource whole = text::source_of(bytes);
  const auto source = [&](char* buffer, std::size_t capacity) { return whole(buffer, std::min(capacity, step)); };
  try {
    return text::read_with(source, {}, settings, {[&](const Position& position) { positions.push_back(position); }})
        .format_fault;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace
}  // namespace nqueens

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace nqueens;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  // The length picks the options, so that the sample files serve as seeds unchanged.
  text::ReadSettings settings{.transpose = size % 7 == 0, .blocked_squares = size % 5 == 0};
  if (size % 11 == 0) settings.base = size % 2;
  if (size % 13 == 0) settings.size = 1 + size % 8;

  std::vector<Position> at_once, in_pieces;
  require(outcome(bytes, settings, std::numeric_limits<std::size_t>::max(), at_once) ==
          outcome(bytes, settings, 3, in_pieces));
  require(at_once.size() == in_pieces.size());
  for (std::size_t i = 0; i < at_once.size(); ++i) require(at_once[i].board == in_pieces[i].board);
  if (!at_once.empty()) examine(at_once.back());
  return 0;
}
