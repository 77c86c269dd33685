#include "io/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "words/format.hpp"

namespace nqueens::app {
namespace {

bool is_shown = false, is_held = false;

std::string format_rate(double rate) {
  if (rate >= 1e6) return fmt::format("{:.1f}M", rate / 1e6);
  return rate >= 100 ? format_whole(std::llround(rate)) : fmt::format("{:.2g}", rate);
}

}  // namespace

void show_progress(const Progress& progress) {
  if (progress.seconds < 1 || is_held || isatty(STDERR_FILENO) == 0) return;
  const double rate = static_cast<double>(progress.done - progress.resumed) / progress.seconds;
  std::string line = fmt::format("{} {}", format_whole(progress.done), progress.unit);
  if (progress.total > 0) line += fmt::format(" ({:.1f}%)", 100.0 * progress.done / progress.total);
  line += fmt::format(", {} a second", format_rate(rate));
  if (progress.total > progress.done && rate > 0) {
    line += fmt::format(", {} left", format_seconds(std::ceil((progress.total - progress.done) / rate)));
  }
  // A line that wraps cannot be wiped.
  if (winsize size{}; ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    line.resize(std::min<std::size_t>(line.size(), size.ws_col - 1));
  }
  std::fprintf(stderr, "\r%s\033[K", line.c_str());
  is_shown = true;
}

void clear_progress() {
  if (is_shown) std::fputs("\r\033[K", stderr);
  is_shown = false;
}

void hold_progress(bool held) { is_held = held; }

}  // namespace nqueens::app
