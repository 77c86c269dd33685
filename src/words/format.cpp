#include "words/format.hpp"

#include <fmt/format.h>

#include <array>

namespace nqueens {
namespace {

std::string three_figures(double value, std::string_view unit) {
  return fmt::format("{:.{}f} {}", value, value < 9.995 ? 2 : value < 99.95 ? 1 : 0, unit);
}

}  // namespace

std::string format_whole(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string format_count(std::uint64_t number, std::string_view singular) {
  return fmt::format("{} {}{}", format_whole(number), singular, number == 1 ? "" : "s");
}

std::string format_list(std::span<const std::string_view> names) {
  std::string text;
  for (const std::string_view& name : names) {
    text.append(text.empty() ? "" : &name == &names.back() ? " or " : ", ").append(name);
  }
  return text;
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  constexpr std::array kUnits{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double value = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; value >= 1024; ++unit) value /= 1024;
  return three_figures(value, kUnits.at(unit));
}

std::string format_seconds(double seconds) {
  constexpr double kHour = 3600, kDay = 24 * kHour, kYear = 365.25 * kDay;
  if (seconds < 1e-6) return three_figures(seconds * 1e9, "ns");
  if (seconds < 1e-3) return three_figures(seconds * 1e6, "us");
  if (seconds < 1) return three_figures(seconds * 1e3, "ms");
  if (seconds < 120) return three_figures(seconds, "s");
  if (seconds < 2 * kHour) return three_figures(seconds / 60, "min");
  if (seconds < 2 * kDay) return three_figures(seconds / kHour, "hours");
  return seconds < 2 * kYear ? three_figures(seconds / kDay, "days") : three_figures(seconds / kYear, "years");
}

}  // namespace nqueens
