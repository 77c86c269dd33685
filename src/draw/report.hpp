// A study as a page of charts, with its table and its runs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "study/compare.hpp"

namespace nqueens::draw {

// `command` repeats the study, and `seed` is the one that it names.
std::string report_html(const Comparison& comparison, std::string_view command, std::uint64_t seed);

}  // namespace nqueens::draw
