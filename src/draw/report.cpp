#include "draw/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/page.hpp"
#include "study/comparison_text.hpp"
#include "words/format.hpp"

namespace nqueens::draw {
namespace {

using Runs = std::span<const Run>;
using Measure = double (*)(const Run&);

// The room in the file for the groups' figures and tables, and for the CSV. Scripts and styles take the rest.
constexpr std::size_t kFigureBytes = 1'900'000, kCsvBytes = 2'600'000;
// What a group takes beside its name and its curves of effort, and what a point on each of its three curves takes.
constexpr std::size_t kGroupBytes = 500, kPointBytes = 3 * 32;
constexpr std::size_t kMinPoints = 10, kMaxPoints = 200;

double steps(const Run& run) { return static_cast<double>(run.steps.value_or(0)); }
double evaluations(const Run& run) { return static_cast<double>(run.evaluations.value_or(0)); }
double bytes(const Run& run) { return static_cast<double>(run.peak_bytes); }
double seconds(const Run& run) { return std::round(run.seconds * 1e12) / 1e12; }

// A blind search that finds that there is no solution has still done its whole job.
bool succeeded(const Run& run) {
  return run.outcome == Outcome::solved || (run.is_blind() && run.outcome == Outcome::impossible);
}

std::vector<double> sorted_successes(Runs runs, Measure measure) {
  std::vector<double> values;
  for (const Run& run : runs) {
    if (succeeded(run)) values.push_back(measure(run));
  }
  std::ranges::sort(values);
  return values;
}

// Interpolated as spreadsheets do.
Json quartiles(const std::vector<double>& sorted) {
  if (sorted.empty()) return {};
  const auto quantile = [&](double share) {
    const double at = share * static_cast<double>(sorted.size() - 1), below = std::floor(at);
    return std::lerp(sorted[static_cast<std::size_t>(below)], sorted[static_cast<std::size_t>(std::ceil(at))],
                     at - below);
  };
  return Json::array(std::array{quantile(0.25), quantile(0.5), quantile(0.75)});
}

double rounded_share(double share) { return std::round(share * 1e6) / 1e6; }

// With Wilson's 95% interval, which still means something at 0% and 100%.
Json share_solved(Runs runs) {
  constexpr double kZ = 1.959964;
  const auto count = static_cast<double>(runs.size());
  const double share = static_cast<double>(std::ranges::count_if(runs, succeeded)) / count, pull = kZ * kZ / count;
  const double centre = (share + pull / 2) / (1 + pull);
  const double reach = kZ * std::sqrt((share * (1 - share) + pull / 4) / count) / (1 + pull);
  return Json::array(
      std::array{std::max(0.0, rounded_share(centre - reach)), rounded_share(share), rounded_share(centre + reach)});
}

// At most `most` points of the share of all runs that succeeded with no more than each effort. The last is among them.
Json share_within(Runs runs, Measure measure, std::size_t most) {
  const std::vector<double> sorted = sorted_successes(runs, measure);
  const std::size_t stride = (sorted.size() + most - 1) / most;
  std::vector<Json> points;
  for (std::size_t within = 0; within < sorted.size();) {
    const double effort = sorted[std::min(within + stride, sorted.size()) - 1];
    within = std::ranges::upper_bound(sorted, effort) - sorted.begin();
    const double share = static_cast<double>(within) / static_cast<double>(runs.size());
    points.push_back(Json::array(std::array{effort, rounded_share(share)}));
  }
  return Json::array(points);
}

Json group_figures(Runs runs, std::size_t points) {
  return Json::object({{"algorithm", runs[0].algorithm},
                       {"n", runs[0].n},
                       {"blind", runs[0].is_blind()},
                       {"solved", share_solved(runs)},
                       {"steps", quartiles(sorted_successes(runs, steps))},
                       {"seconds", quartiles(sorted_successes(runs, seconds))},
                       {"bytes", quartiles(sorted_successes(runs, bytes))},
                       {"within", Json::object({{"evaluations", share_within(runs, evaluations, points)},
                                                {"steps", share_within(runs, steps, points)},
                                                {"seconds", share_within(runs, seconds, points)}})}});
}

std::size_t bytes_beside_curves(const std::vector<Runs>& groups) {
  std::size_t total = 0;
  for (const Runs group : groups) total += kGroupBytes + 2 * group[0].algorithm.size();
  return total;
}

// Drops every other size, and at last algorithms, until the figures fit.
std::vector<Runs> groups_that_fit(std::vector<Runs> groups) {
  while (bytes_beside_curves(groups) + groups.size() * kMinPoints * kPointBytes > kFigureBytes) {
    std::vector<Size> sizes;
    sizes.reserve(groups.size());
    for (const Runs group : groups) sizes.push_back(group[0].n);
    std::ranges::sort(sizes);
    sizes.erase(std::ranges::unique(sizes).begin(), sizes.end());
    if (sizes.size() == 1) groups.resize(groups.size() / 2);
    std::erase_if(groups,
                  [&](Runs group) { return (sizes.end() - std::ranges::lower_bound(sizes, group[0].n)) % 2 == 0; });
  }
  return groups;
}

std::vector<Run> first_runs(const std::vector<Runs>& groups, std::size_t each) {
  std::vector<Run> runs;
  for (const Runs group : groups) runs.insert(runs.end(), group.begin(), group.begin() + std::min(each, group.size()));
  return runs;
}

Json tables_of(const std::vector<Runs>& groups) {
  std::vector<Json> tables;
  for (const Table& table : summarise(first_runs(groups, SIZE_MAX))) {
    std::vector<Json> rows;
    for (const std::vector<std::string>& row : table) rows.push_back(Json::array(row));
    tables.push_back(Json::array(rows));
  }
  return Json::array(tables);
}

// Lowers `each`, the runs that it takes of each group, until the CSV fits.
Json csv_that_fits(const std::vector<Runs>& groups, std::size_t& each) {
  for (;;) {
    Json csv = to_csv(first_runs(groups, each));
    if (csv.text().size() <= kCsvBytes || each <= 1) return csv;
    each = std::clamp<std::size_t>(each * kCsvBytes / csv.text().size(), 1, each - 1);
  }
}

}  // namespace

std::string report_html(const Comparison& comparison, std::string_view command, std::uint64_t seed) {
  const std::vector<Runs> all = group_runs(comparison.runs), groups = groups_that_fit(all);
  const std::size_t room = (kFigureBytes - bytes_beside_curves(groups)) / std::max<std::size_t>(groups.size(), 1);
  std::vector<Json> figures;
  std::size_t most_runs = 0;
  for (const Runs group : groups) {
    figures.push_back(group_figures(group, std::min(room / kPointBytes, kMaxPoints)));
    most_runs = std::max(most_runs, group.size());
  }
  std::size_t csv_runs = most_runs;
  const Json csv = csv_that_fits(groups, csv_runs);

  std::vector<std::string> notices;
  if (comparison.was_interrupted) notices.emplace_back("The study was interrupted. These are the runs that finished.");
  if (groups.size() < all.size()) {
    notices.push_back(fmt::format("To fit the file, this page keeps {} of the table's {} rows; --csv gives every run.",
                                  format_whole(groups.size()), format_whole(all.size())));
  }
  if (csv_runs < most_runs) {
    notices.push_back(fmt::format(
        "To fit the file, the CSV holds only the first {} of each algorithm at each size; --csv gives them all. The "
        "charts and the table count every run.",
        format_count(csv_runs, "run")));
  }
  return make_page("report.html", Json::object({{"command", command},
                                                {"seed", std::to_string(seed)},
                                                {"runs", comparison.runs.size()},
                                                {"notices", Json::array(notices)},
                                                {"groups", Json::array(figures)},
                                                {"tables", tables_of(groups)},
                                                {"csv", csv}}));
}

}  // namespace nqueens::draw
