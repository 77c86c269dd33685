#include "study/grading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/checker.hpp"
#include "nqueens/verify.hpp"
#include "study/backlog.hpp"

namespace nqueens {

Answer judge_output(text::ByteSource output, Size n) {
  Backlog backlog(std::move(output), n);
  const auto rest = [&](char* buffer, std::size_t capacity) { return backlog.read(buffer, capacity); };
  try {
    const Verification found = verify(rest, {.read = {.size = n}});
    const std::string faults = format_faults(found.last.verdict);
    const char* const source = found.last.position.is_picture ? " (as the picture shows it)" : "";
    return {faults.empty() ? "" : "the last board has " + faults + source, found.format_fault,
            static_cast<Picture>(found.picture)};
  } catch (const ReadError& error) {
    const ReadFault& fault = error.fault();
    if (fault.kind == ReadFault::Kind::wrong_size) return {fmt::format("the last board is of size {}", fault.size)};
    return {fault.kind == ReadFault::Kind::no_board ? "it printed no board" : fault.cause};
  }
}

void Ladder::record(bool passed, bool out_of_time) {
  if (passed) score_ = n_;
  failures_in_a_row_ = passed ? 0 : failures_in_a_row_ + 1;
  if (out_of_time) {
    reason_ = "time";
  } else if (failures_in_a_row_ == kMaxFailuresInARow) {
    reason_ = "failures";
  } else if (n_ = doubles_ ? 2 * n_ : n_ + 1; n_ > to_) {
    reason_ = "cap";
  }
}

}  // namespace nqueens
