// Reads a SPEC, such as "hill-climbing:sideways=100+tabu", into the searches that it names.
#pragma once

#include <optional>
#include <vector>

#include "blind/searches.hpp"
#include "local/driver.hpp"

namespace nqueens {

// Local searches, or a blind one, or with neither the formula.
struct Plan {
  std::vector<Stage> stages;
  const BlindSearch* blind = nullptr;
  std::optional<Settings> blind_settings;

  bool is_local() const { return !stages.empty(); }
};

// An empty SPEC is the default local search. Throws InputError, also if n is outside the search's range.
Plan make_plan(std::string_view spec, Size n);

}  // namespace nqueens
