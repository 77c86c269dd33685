// nqueens convert: prints the boards that it read in one form.
#include <map>

#include "commands/commands.hpp"
#include "io/input.hpp"
#include "nqueens/write.hpp"

namespace nqueens::app {
namespace {

Status convert(const Arguments& arguments, Output& output) {
  const std::map<std::string, Form> forms = {
      {"line", Form::line}, {"grid", Form::grid}, {"json", Form::json}, {"csv", Form::csv}, {"scores", Form::scores}};
  const Form form = forms.at(arguments.text("--to").value_or("line"));
  const ReadOptions options = reading_options(arguments);
  Input input(arguments);
  // Scores do not hold the boards, so they must not take their place.
  if (const auto path = arguments.text("--output"); form == Form::scores && output.is_draft() && input.is_at(*path)) {
    throw InputError("-o would replace the boards in " + *path + " with their scores: name another file");
  }
  BoardWriter writer(form, [&](std::string_view text) { output.write(text); });
  const auto write = [&](const Position& position) {
    const Board& board = as_board(position, input.name());
    if (form == Form::grid && board.size() > kMaxGrid) {
      throw ReadError(input.name(), {.kind = ReadFault::Kind::limit,
                                     .line = position.line,
                                     .cause = "a grid can have at most 10,000 columns, and this board has " +
                                              std::to_string(board.size()),
                                     .advice = "use --to line"});
    }
    writer.write(board);
  };
  input.read_boards(options, {write});
  writer.finish();
  return Status::done;
}

}  // namespace

Command convert_command() {
  return {"convert",
          "[FILE]",
          "Print the boards in a file, however they are written, in one form",
          with_reading_options({{"--to", "line|grid|json|csv|scores",
                                 "The form to print; scores is each board's attacks, as CSV (default: line)"}}),
          {"nqueens convert answer.txt", "echo 'a2 b4 c1 d3' | nqueens convert --to grid",
           "nqueens list 8 | nqueens convert --to csv"},
          convert,
          /*rewrites_in_place=*/true};
}

}  // namespace nqueens::app
