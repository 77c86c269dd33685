#include "io/puzzle_input.hpp"

#include <fmt/format.h>

#include "io/input.hpp"

namespace nqueens::app {
namespace {

// A puzzle's text is held whole. This is enough for a board line of two hundred million queens.
constexpr std::size_t kMaxPuzzleBytes = std::size_t{2} << 30;

Puzzle load(const std::string& path, const text::ReadSettings& settings, const Arguments& arguments) {
  const std::optional<Size> first = arguments.whole("--first");
  Input input(path);
  const auto note = [&input](std::string_view text) { tell(fmt::format("note: {}: {}", input.name(), text)); };
  return read_puzzle(input.read_bytes(kMaxPuzzleBytes),
                     {settings.base, settings.transpose, settings.size, input.name(), note}, first);
}

}  // namespace

Puzzle puzzle_operand(const Arguments& arguments) {
  return load(arguments.operands[0], reading_settings(arguments), arguments);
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
  return load(*path, {.size = reading_settings(arguments).size}, arguments);
}

}  // namespace nqueens::app
