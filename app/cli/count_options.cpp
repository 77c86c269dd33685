#include "cli/count_options.hpp"

#include <fmt/format.h>

#include "count/checkpoint_file.hpp"

namespace nqueens::app {

void protect_checkpoint(const Arguments& arguments, const std::string& path) {
  const std::string output = arguments.text("--output").value_or("-");
  if (output != "-" && counting::is_same_file(output, path)) {
    throw InputError(fmt::format("-o would replace the checkpoint {}: name another file", path));
  }
}

std::optional<std::string> checkpoint_path(const Arguments& arguments) {
  std::optional<std::string> path = arguments.text("--checkpoint");
  if (path) protect_checkpoint(arguments, *path);
  return path;
}

// The count is a string because JavaScript would round it from n = 26 on.
Json count_json(std::uint64_t n, std::uint64_t solutions, double seconds) {
  return Json::object({{"n", n}, {"count", std::to_string(solutions)}, {"seconds", seconds}});
}

}  // namespace nqueens::app
