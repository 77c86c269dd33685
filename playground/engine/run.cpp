// The engine's one export. It reads a request, and writes either the job's reply or why there is none.
#include <array>
#include <new>

#include "host.hpp"
#include "jobs.hpp"
#include "nqueens/board.hpp"

namespace nqueens::playground {
namespace {

std::string read_request() {
  const ByteSource source = input("request");
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t size = source(buffer.data(), buffer.size())) text.append(buffer.data(), size);
  return text;
}

nlohmann::json answer() {
  try {
    return run_job(nlohmann::json::parse(read_request()));
  } catch (const std::bad_alloc&) {
    return {{"error", "the browser has too little memory for this"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

extern "C" void nqueens_run() { output("reply")(format_json(answer())); }

}  // namespace nqueens::playground
