// The figures, tables and runs that a report shows, cut down to fit its file and the memory limit.
#pragma once

#include <string_view>

#include "nqueens/compare.hpp"
#include "words/json.hpp"

namespace nqueens {

Json report_data(const Comparison& comparison, std::string_view command);

}  // namespace nqueens
