// nqueens draw: a picture of the last board of the input, or a replay of them all.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "commands/commands.hpp"
#include "draw/picture.hpp"
#include "draw/replay.hpp"
#include "io/input.hpp"
#include "io/puzzle_input.hpp"
#include "words/format.hpp"

namespace nqueens::app {
namespace {

enum class Format { picture, replay };

Format format_of(const Arguments& arguments) {
  constexpr std::string_view kAdvice = "-o NAME.svg draws a picture, and -o NAME.html a replay";
  const std::optional<std::string> path = arguments.text("--output");
  if (!path) throw InputError(fmt::format("draw needs a file to write: {}", kAdvice));
  std::string lower = *path;
  std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
  if (lower.ends_with(".svg")) return Format::picture;
  if (lower.ends_with(".html") || lower.ends_with(".htm")) return Format::replay;
  throw InputError(fmt::format("cannot tell from its extension what to draw in '{}': {}", *path, kAdvice));
}

// What is drawn, and where it comes from.
struct Subject {
  InputError error(std::uint64_t line, std::string_view cause) const {
    return InputError{fmt::format("{}:{}: {}", input.name(), line, cause)};
  }
  void check_size(Size n, std::uint64_t line) const {
    if (puzzle.n == 0 || puzzle.n == n) return;
    throw error(line, fmt::format("this board is of size {}, but the puzzle is of size {}", n, puzzle.n));
  }

  Input input;
  ReadOptions settings;
  Puzzle puzzle;
};

std::string draw_picture(Subject& subject) {
  std::optional<Position> last;  // unless the last board was too long to hold
  draw::Picture picture, unfinished;
  std::uint64_t line = 0;
  const auto take_long = [&](Size, std::uint64_t at) {
    picture = std::exchange(unfinished, {});
    last.reset();
    line = at;
  };
  subject.input.read_boards(subject.settings, {.board = [&](const Position& position) { last = position; },
                                               .long_rows = [&](std::span<const Row> rows) { unfinished.add(rows); },
                                               .long_end = take_long});
  if (last) {
    picture = {};
    picture.add(as_board(*last, subject.input.name()));
    line = last->line;
  }
  subject.check_size(picture.n(), line);
  return picture.svg(subject.puzzle);
}

std::string draw_replay(Subject& subject, std::string_view title) {
  std::optional<draw::Replay> replay;
  const auto check_room = [&](Size n) {
    if (n <= draw::Replay::kMaxReplaySize) return;
    throw InputError(fmt::format("{}: a replay takes boards of up to {} queens; a picture (.svg) takes any size",
                                 subject.input.name(), format_whole(draw::Replay::kMaxReplaySize)));
  };
  const auto take = [&](const Board& board, std::uint64_t line) {
    check_room(board.size());
    subject.check_size(board.size(), line);
    if (!replay) replay.emplace(board.size(), subject.puzzle);
    if (board.size() != replay->n()) {
      throw subject.error(line, fmt::format("this board is of size {}, but those before it are of size {}; a replay "
                                            "needs one size, with '.' for a column that has no queen",
                                            board.size(), replay->n()));
    }
    replay->add(board);
  };
  Board long_board;
  const Receiver receiver{
      .board = [&](const Position& position) { take(as_board(position, subject.input.name()), position.line); },
      .long_rows =
          [&](std::span<const Row> rows) {
            check_room(long_board.size() + rows.size());
            long_board.insert(long_board.end(), rows.begin(), rows.end());
          },
      .long_end =
          [&](Size, std::uint64_t line) {
            take(long_board, line);
            long_board.clear();
          }};
  subject.input.read_boards(subject.settings, receiver);
  return replay->html(title);
}

// Pages get passed around, so they name the file and not the folders above it.
std::string file_name(const Arguments& arguments) {
  if (arguments.operands.empty() || arguments.operands[0] == "-") return "";
  return arguments.operands[0].substr(arguments.operands[0].rfind('/') + 1);
}

Status run(const Arguments& arguments, Output& output) {
  const Format format = format_of(arguments);
  Subject subject{Input(arguments), reading_options(arguments), puzzle_option(arguments).value_or(Puzzle{})};
  output.write(format == Format::picture ? draw_picture(subject) : draw_replay(subject, file_name(arguments)));
  return Status::done;
}

}  // namespace

Command draw_command() {
  return {.name = "draw",
          .operands = "[FILE]",
          .summary = "Draw the last board as a picture (-o NAME.svg), or replay a trace (-o NAME.html)",
          .options = with_reading_options(
              {{"--puzzle", "FILE", "Mark this puzzle's given queens and blocked squares"}, kFirstOption}),
          .examples = {"nqueens 8 -q | nqueens draw -o board.svg", "nqueens 25 -a annealing | nqueens draw -o run.html",
                       "nqueens list 6 -a bfs --trace | nqueens draw -o bfs.html"},
          .run = run};
}

}  // namespace nqueens::app
