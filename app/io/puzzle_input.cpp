#include "io/puzzle_input.hpp"

#include "io/input.hpp"

namespace nqueens::app {
namespace {

// A puzzle's text is held whole. This is enough for a board line of two hundred million queens.
constexpr std::size_t kMaxPuzzleBytes = std::size_t{2} << 30;

Puzzle load(const std::string& path, const ReadOptions& options, const Arguments& arguments) {
  const std::optional<Size> first = arguments.whole("--first");
  Input input(path);
  return read_puzzle(input.read_bytes(kMaxPuzzleBytes), input.options(options), first);
}

}  // namespace

Puzzle puzzle_operand(const Arguments& arguments) {
  return load(arguments.operands[0], reading_options(arguments), arguments);
}

std::optional<Puzzle> puzzle_option(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--puzzle");
  if (!path) {
    if (arguments.has("--first")) throw InputError("--first needs --puzzle FILE");
    return std::nullopt;
  }
  if (*path == "-" && (arguments.operands.empty() || arguments.operands[0] == "-")) {
    throw InputError("the puzzle and the boards cannot both come from standard input");
  }
  ReadOptions options = reading_options(arguments);
  options.base.reset();
  options.transpose = false;
  return load(*path, options, arguments);
}

}  // namespace nqueens::app
