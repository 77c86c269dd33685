// The table of local searches. To add one, write its file, and name it here and in searches.cpp.
#pragma once

#include <vector>

#include "local/walk.hpp"
#include "run/settings.hpp"

namespace nqueens {

struct LocalSearch {
  std::string_view name;
  std::string_view summary;
  std::vector<Setting> settings;  // steps_setting among them; `restarts` is added if it is not

  // Builds a try's first board and begins the walk, unless a limit is reached. Null if `run` does that itself.
  void (*start)(Walk& walk, const Settings& settings);
  // Makes one try.
  void (*run)(Walk& walk, const Settings& settings);
};

Setting steps_setting(std::string_view default_text, double (*default_for)(double n));
Setting restarts_setting(std::string_view default_text, double (*default_for)(double n) = nullptr);

LocalSearch swap_search();
LocalSearch min_conflicts_search();
LocalSearch hill_climbing_search();
LocalSearch random_restart_search();
LocalSearch stochastic_search();
LocalSearch first_choice_search();
LocalSearch annealing_search();
LocalSearch tabu_search();
LocalSearch beam_search();
LocalSearch genetic_search();

// The default is first.
const std::vector<LocalSearch>& local_searches();

}  // namespace nqueens
