// nqueens convert: prints the boards that it read, in a form that reads back as the same boards.
#include <fmt/format.h>

#include "commands/commands.hpp"
#include "io/input.hpp"
#include "words/format.hpp"
#include "write/board_text.hpp"

namespace nqueens::app {
namespace {

// A picture of this size is 200 MB, about the most that can be read back.
constexpr Size kMaxGrid = 10'000;

void write_line(const Board& board, Output& output) {
  constexpr std::size_t kBatch = 4096;
  std::string text = "[";
  for (std::size_t done = 0; done < board.size(); done += kBatch) {
    append_rows(text, std::span(board).subspan(done, std::min(kBatch, board.size() - done)));
    output.write(text);
    text.clear();
  }
  output.write(" ]\n");
}

void write_json(const Board& board, std::uint64_t index, Output& output) {
  output.write(index == 0 ? "{\"boards\":[[" : ",\n[");
  for (Size column = 0; column < board.size(); ++column) {
    if (column > 0) output.write(",");
    output.write(board[column] == kNoQueen ? "null" : std::to_string(board[column]));
  }
  output.write("]");
}

// A queen a line keeps the table rectangular, and within a spreadsheet's width, for boards of any sizes.
void write_csv(const Board& board, std::uint64_t index, Output& output) {
  if (index == 0) output.line("board,column,row");
  for (Size column = 0; column < board.size(); ++column) {
    output.line(fmt::format("{},{},{}", index, column, board[column] == kNoQueen ? "" : std::to_string(board[column])));
  }
}

Status convert(const Arguments& arguments, Output& output) {
  const std::string form = arguments.text("--to").value_or("line");
  const text::ReadSettings settings = reading_settings(arguments);
  Input input(arguments);
  std::uint64_t index = 0;
  const auto write = [&](const text::Position& position) {
    const Board& board = text::as_board(position, input.name());
    if (form == "line") write_line(board, output);
    if (form == "json") write_json(board, index, output);
    if (form == "csv") write_csv(board, index, output);
    if (form == "grid") {
      if (board.size() > kMaxGrid) {
        throw InputError(fmt::format("{}:{}: a grid can have at most {} columns, and this board has {}; use --to line",
                                     input.name(), position.line, format_whole(kMaxGrid), format_whole(board.size())));
      }
      if (index > 0) output.write("\n");
      write_picture(board, output.sink());
    }
    ++index;
  };
  input.read_boards(settings, {write});
  if (form == "json") output.line("]}");
  return Status::done;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "[FILE]",
          "Print the boards in a file, however they are written, in one form",
          with_reading_options({{"--to", "line|grid|json|csv", "The form to print (default: line)"}}),
          {"nqueens convert answer.txt", "echo 'a2 b4 c1 d3' | nqueens convert --to grid",
           "nqueens list 8 | nqueens convert --to csv"},
          convert,
          /*rewrites_in_place=*/true};
}

}  // namespace nqueens::app
