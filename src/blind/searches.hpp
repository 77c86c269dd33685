// The table of blind searches, and how to run one.
#pragma once

#include <span>

#include "blind/tree.hpp"

namespace nqueens {

struct BlindSearch {
  std::string_view name;
  std::string_view summary;
  void (*run)(Tree& tree);
};

// The default is first.
std::span<const BlindSearch> blind_searches();

// They all have these.
const std::vector<Setting>& blind_settings();

Count search_blindly(Size n, const BlindSearch& search, const Settings& settings, Budget& budget,
                     const Listing& listing);

}  // namespace nqueens
