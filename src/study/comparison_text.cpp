#include "study/comparison_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "words/format.hpp"

namespace nqueens {
namespace {

using Runs = std::span<const Run>;
using Cells = std::vector<std::string>;

bool is_solved(const Run& run) { return run.outcome == Outcome::solved; }

// Over the runs for which `value` gives one, and "-" if there are none.
std::string mean(Runs runs, const auto& value) {
  double sum = 0, count = 0;
  for (const Run& run : runs) {
    if (const std::optional<std::uint64_t> number = value(run)) {
      sum += static_cast<double>(*number);
      ++count;
    }
  }
  if (count == 0) return "-";
  return sum / count < 1000 ? fmt::format("{:.1f}", sum / count) : format_whole(std::llround(sum / count));
}

std::string share(Runs runs, const auto& holds) {
  return fmt::format(
      "{:.1f}%", 100.0 * static_cast<double>(std::ranges::count_if(runs, holds)) / static_cast<double>(runs.size()));
}

std::string mean_time(Runs runs) {
  double seconds = 0;
  for (const Run& run : runs) seconds += run.seconds;
  return format_seconds(seconds / static_cast<double>(runs.size()));
}

std::string peak_memory(Runs runs) { return format_bytes(std::ranges::max(runs, {}, &Run::peak_bytes).peak_bytes); }

Cells local_row(Runs runs) {
  return {std::string(runs[0].algorithm),
          format_whole(runs[0].n),
          format_whole(runs.size()),
          share(runs, is_solved),
          share(runs, [](const Run& run) { return is_solved(run) && run.restarts == 0; }),
          mean(runs, [](const Run& run) { return is_solved(run) ? run.steps : std::nullopt; }),
          mean(runs, [](const Run& run) { return is_solved(run) ? std::nullopt : run.steps; }),
          mean(runs, [](const Run& run) { return is_solved(run) ? std::nullopt : run.attacks; }),
          mean(runs, [](const Run& run) { return run.evaluations; }),
          mean_time(runs),
          peak_memory(runs)};
}

// Its runs differ only in time, unless a limit cut some short: the one that got least far stands for them.
Cells blind_row(Runs runs) {
  const Run& run = *std::ranges::min_element(runs, {}, &Run::nodes);
  return {std::string(run.algorithm),
          format_whole(run.n),
          std::string(to_string(run.outcome)),
          format_whole(*run.solutions),
          format_whole(*run.nodes),
          format_whole(*run.peak_nodes),
          mean_time(runs),
          peak_memory(runs)};
}

Json::Members fields_of(const Run& run) {
  return {{"algorithm", run.algorithm},
          {"n", run.n},
          {"seed", run.seed},
          {"outcome", to_string(run.outcome)},
          {"attacks", run.attacks},
          {"steps", run.steps},
          {"restarts", run.restarts},
          {"evaluations", run.evaluations},
          {"nodes", run.nodes},
          {"peak_nodes", run.peak_nodes},
          {"solutions", run.solutions},
          {"seconds", run.seconds},
          {"peak_bytes", run.peak_bytes}};
}

// A SPEC that was accepted starts with a letter and has no quote or comma, so no cell needs quoting.
std::string_view to_cell(const Json& value) {
  const std::string_view text = value.text();
  return text == "null" ? "" : text.starts_with('"') ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

std::vector<Runs> group_runs(Runs runs) {
  std::vector<Runs> groups;
  while (!runs.empty()) {
    const auto end = std::ranges::find_if(
        runs, [&](const Run& run) { return run.n != runs[0].n || run.algorithm != runs[0].algorithm; });
    runs = runs.subspan(groups.emplace_back(runs.begin(), end).size());
  }
  return groups;
}

std::vector<Table> summarise(Runs runs) {
  std::vector<Table> tables{{{"algorithm", "n", "runs", "solved", "first try", "steps (solved)", "steps (failed)",
                              "attacks left", "evaluations", "time", "memory"}},
                            {{"algorithm", "n", "outcome", "solutions", "nodes", "most held", "time", "memory"}}};
  for (const Runs group : group_runs(runs)) {
    const bool is_blind = group[0].is_blind();
    tables[is_blind ? 1 : 0].push_back(is_blind ? blind_row(group) : local_row(group));
  }
  std::erase_if(tables, [](const Table& table) { return table.size() == 1; });
  return tables;
}

std::string to_text(const Table& table) {
  std::vector<std::size_t> widths(table[0].size());
  for (const Cells& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Cells& row : table) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text += '\n';
  }
  return text;
}

std::string to_csv(Runs runs) {
  std::string text;
  for (const auto& [name, value] : fields_of({})) text.append(name) += ',';
  text.back() = '\n';
  for (const Run& run : runs) {
    for (const auto& [name, value] : fields_of(run)) text.append(to_cell(value)) += ',';
    text.back() = '\n';
  }
  return text;
}

Json to_json(Runs runs) {
  std::vector<Json> objects;
  objects.reserve(runs.size());
  for (const Run& run : runs) objects.push_back(Json::object(fields_of(run)));
  return Json::array(objects);
}

}  // namespace nqueens
