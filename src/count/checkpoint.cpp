#include "count/checkpoint.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "nqueens/board.hpp"

namespace nqueens::counting {
namespace {

constexpr std::string_view kSignature = "nqueens-checkpoint ";
constexpr std::uint64_t kVersion = 1;

std::string checksum_line(std::string_view text) {
  return fmt::format("crc32 {:08x}\n", crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

class Reader {
 public:
  Reader(std::string_view text, std::string_view name) : rest_(text), name_(name) {}

  bool skip(std::string_view expected) {
    const bool found = rest_.starts_with(expected);
    if (found) rest_.remove_prefix(expected.size());
    return found;
  }

  std::uint64_t number_after(std::string_view label) {
    require(skip(label), "a line is missing or out of place");
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    require(error == std::errc(), "a number cannot be read");
    rest_.remove_prefix(end - rest_.data());
    return number;
  }

  bool next_is(char letter) const { return rest_.starts_with(letter); }

  void require(bool holds, std::string_view fault) const {
    if (holds) return;
    throw InputError(fmt::format("{} is damaged: {}; restore a copy, or count again into another file", name_, fault));
  }

 private:
  std::string_view rest_, name_;
};

void read_done(Reader& reader, Range shard, Checkpoint& checkpoint) {
  reader.require(reader.skip("\ndone"), "a line is missing or out of place");
  for (std::uint64_t least = shard.begin; reader.next_is(' ');) {
    const std::uint64_t first = reader.number_after(" "), last = reader.number_after("-");
    reader.require(least <= first && first <= last && last < shard.end, "its units overlap or are not its shard's");
    checkpoint.done.push_back({first, last + 1});
    least = last + 2;
  }
}

}  // namespace

std::string describe(const Job& job) {
  return job.shard.parts == 1 ? fmt::format("n = {}", job.n)
                              : fmt::format("n = {}, shard {}/{}", job.n, job.shard.index, job.shard.parts);
}

void Checkpoint::mark_done(Range range) {
  auto next = std::ranges::upper_bound(done, range.begin, {}, &Range::end);
  if (next != done.end() && next->begin < range.end) throw std::logic_error("a work unit was counted twice");
  if (next != done.end() && next->begin == range.end) {
    range.end = next->end;
    next = done.erase(next);
  }
  if (next != done.begin() && next[-1].end == range.begin) {
    next[-1].end = range.end;
  } else {
    done.insert(next, range);
  }
}

std::uint64_t Checkpoint::units_done() const {
  std::uint64_t units = 0;
  for (const Range range : done) units += range.size();
  return units;
}

std::string encode(const Checkpoint& checkpoint) {
  const Job& job = checkpoint.job;
  std::string text = fmt::format("{}{}\nscheme {}\nn {}\nunits {}\nshard {}/{}\ndone", kSignature, kVersion, kScheme,
                                 job.n, Units(job.n).size(), job.shard.index, job.shard.parts);
  for (const Range range : checkpoint.done) text += fmt::format(" {}-{}", range.begin, range.end - 1);
  text += fmt::format("\nsolutions {}\ncpu-milliseconds {}\n", checkpoint.solutions, checkpoint.cpu_milliseconds);
  return text + checksum_line(text);
}

Checkpoint decode(std::string_view text, std::string_view name) {
  Reader reader(text, name);
  reader.require(!text.empty(), "it is empty");
  if (text.substr(0, kSignature.size() + 3).find(kSignature) == std::string_view::npos) {
    throw InputError(fmt::format("{} is not a checkpoint of nqueens, or its start is damaged", name));
  }
  if (!text.starts_with(kSignature) || text.find('\r') != std::string_view::npos) {
    throw InputError(
        fmt::format("{} is damaged: its line ends or its encoding were changed; dos2unix may undo that", name));
  }
  const std::size_t body = text.size() - std::min(text.size(), checksum_line("").size());
  reader.require(text.substr(body) == checksum_line(text.substr(0, body)),
                 "it does not end with the checksum of its bytes");

  if (const std::uint64_t version = reader.number_after(kSignature); version != kVersion) {
    throw InputError(
        fmt::format("{} has format version {}, and this release reads only {}: use the release that wrote it", name,
                    version, kVersion));
  }
  if (!reader.skip(fmt::format("\nscheme {}\n", kScheme))) {
    throw InputError(
        fmt::format("{} has a scheme of units other than {}: use the release that wrote it", name, kScheme));
  }
  const std::uint64_t n = reader.number_after("n ");
  reader.require(n >= 1 && n <= kMaxBoard, "its n is out of range");
  const Units units(n);
  reader.require(reader.number_after("\nunits ") == units.size(), "its number of units is wrong");
  const Shard shard{reader.number_after("\nshard "), reader.number_after("/")};
  reader.require(1 <= shard.index && shard.index <= shard.parts && shard.parts <= kMaxShards, "it has no such shard");

  Checkpoint checkpoint{.job = {units.n(), shard}};
  read_done(reader, units.of(shard), checkpoint);
  checkpoint.solutions = reader.number_after("\nsolutions ");
  checkpoint.cpu_milliseconds = reader.number_after("\ncpu-milliseconds ");
  reader.require(encode(checkpoint) == text, "it is not laid out as it was written");
  return checkpoint;
}

}  // namespace nqueens::counting
