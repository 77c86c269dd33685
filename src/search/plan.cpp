#include "search/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "words/format.hpp"
#include "words/suggest.hpp"

namespace nqueens {
namespace {

constexpr std::string_view kFormula = "formula";

// A plus joins stages only before a letter, so that 1e+2 stays a number.
std::vector<std::string_view> split_stages(std::string_view spec) {
  std::vector<std::string_view> stages;
  std::size_t start = 0;
  for (std::size_t at = 0; at + 1 < spec.size(); ++at) {
    if (spec[at] != '+' || std::isalpha(static_cast<unsigned char>(spec[at + 1])) == 0) continue;
    stages.push_back(spec.substr(start, at - start));
    start = at + 1;
  }
  stages.push_back(spec.substr(start));
  return stages;
}

[[noreturn]] void refuse_name(std::string_view name) {
  const std::vector<Algorithm> all = algorithms();
  std::vector<std::string_view> names;
  names.reserve(all.size());
  for (const Algorithm& algorithm : all) names.push_back(algorithm.name);
  const std::string hint = suggest(name, names);
  throw InputError(
      fmt::format("unknown algorithm '{}'{}", name, hint.empty() ? "; choose from " + format_list(names) : hint));
}

void add_stage(Plan& plan, const LocalSearch& search, std::string_view spec, Size n) {
  const Settings settings(spec, search.settings, n);
  for (const Setting& setting : search.settings) {
    const bool is_of_chain = setting.name == "start" || setting.name == "restarts";
    if (is_of_chain && plan.is_local() && settings.was_given(setting.name)) {
      throw InputError(fmt::format("in a hybrid, {} holds for the whole chain: set it on the first stage, not on {}",
                                   setting.name, search.name));
    }
  }
  plan.stages.push_back({&search, settings});
}

Algorithm describe(std::string_view name, std::string_view summary, std::span<const Setting> settings) {
  Algorithm algorithm{std::string(name), std::string(summary)};
  for (const Setting& setting : settings) {
    algorithm.settings.push_back(
        {std::string(setting.name), std::string(setting.default_text), std::string(setting.summary)});
  }
  return algorithm;
}

}  // namespace

Plan make_plan(std::string_view spec, Size n) {
  if (n < 1 || n > kMaxSize) throw InputError(fmt::format("n must be from 1 to {}, not {}", format_whole(kMaxSize), n));
  const auto stages = split_stages(spec.empty() ? local_searches().front().name : spec);
  Plan plan;
  for (const std::string_view stage : stages) {
    const std::string_view name = stage.substr(0, stage.find(':'));
    if (const auto local = std::ranges::find(local_searches(), name, &LocalSearch::name);
        local != local_searches().end()) {
      add_stage(plan, *local, stage, n);
      continue;
    }
    const auto blinds = blind_searches();
    const auto blind = std::ranges::find(blinds, name, &BlindSearch::name);
    if (blind == blinds.end() && name != kFormula) refuse_name(name);
    if (stages.size() > 1) throw InputError(fmt::format("only local searches make a hybrid, and {} is not one", name));
    plan.blind_settings.emplace(stage, name == kFormula ? std::span<const Setting>() : blind_settings(), n);
    if (name == kFormula) break;
    if (n > kMaxBlindSize) {
      throw InputError(fmt::format("{} takes n up to {}, not {}: a local search can find one solution of any size",
                                   name, kMaxBlindSize, format_whole(n)));
    }
    plan.blind = &*blind;
  }
  return plan;
}

std::vector<Algorithm> algorithms() {
  std::vector<Algorithm> all;
  for (const LocalSearch& search : local_searches())
    all.push_back(describe(search.name, search.summary, search.settings));
  all.push_back(describe(kFormula, "Writes down a solution by a closed construction. It is not a search", {}));
  for (const BlindSearch& search : blind_searches())
    all.push_back(describe(search.name, search.summary, blind_settings()));
  return all;
}

}  // namespace nqueens
