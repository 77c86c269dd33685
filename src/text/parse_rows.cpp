// Finding where the numbers end is kept apart from converting them, so no number waits for the one before it.
#include "text/parse_rows.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace nqueens::text {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t kMostDigits = 16;
constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101;

std::uint64_t load(const char* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// A bit for each of 64 bytes.
std::uint64_t non_digits(const char* bytes) {
  std::uint64_t mask = 0;
  for (int word = 0; word < 8; ++word) {
    const std::uint64_t values = load(bytes + 8 * word) ^ ('0' * kEachByte);
    const std::uint64_t above_nine = (((values & (0x7F * kEachByte)) + 0x76 * kEachByte) | values) & (0x80 * kEachByte);
    mask |= (above_nine * 0x0002'0408'1020'4081) >> 56 << (8 * word);
  }
  return mask;
}

// From kLastDigits[k] on are 16 bytes that keep the values of the last k digits.
constexpr auto kLastDigits = [] {
  std::array<char, 2 * kMostDigits> masks{};
  for (std::size_t i = kMostDigits; i < masks.size(); ++i) masks[i] = 0x0F;
  return masks;
}();

// Joins digits into pairs, those into fours and those into the number.
std::uint64_t eight_digits(std::uint64_t digits) {
  const std::uint64_t pairs = (digits * (10 << 8 | 1)) >> 8 & 0x00FF'00FF'00FF'00FF;
  const std::uint64_t fours = (pairs * (100 << 16 | 1)) >> 16 & 0x0000'FFFF'0000'FFFF;
  return (fours * (std::uint64_t{10'000} << 32 | 1)) >> 32;
}

Row number_before(const char* end, std::size_t digits) {
  const std::uint64_t high = load(end - 16) & load(&kLastDigits[digits]);
  const std::uint64_t low = load(end - 8) & load(&kLastDigits[digits + 8]);
  return eight_digits(high) * 100'000'000 + eight_digits(low);
}

}  // namespace

ParsedRows parse_rows(std::string_view text, Row* rows) {
  const char* const bytes = text.data();
  std::size_t count = 0;
  std::size_t start = 0;  // of the next item
  for (std::size_t block = 0; block < text.size(); block += 64) {
    std::uint64_t ends = non_digits(bytes + block);
    if (text.size() - block < 64) ends &= (std::uint64_t{1} << (text.size() - block)) - 1;
    for (; ends != 0; ends &= ends - 1) {
      const std::size_t end = block + std::countr_zero(ends);
      const std::size_t digits = end - start;
      if (bytes[end] == ' ' && digits - 1 < kMostDigits) [[likely]] {
        rows[count++] = number_before(bytes + end, digits);
        start = end + 1;
      } else if (digits == 0 && end + 1 < text.size() && bytes[end] == '.' && bytes[end + 1] == ' ') {
        rows[count++] = kNoQueen;
        start = end + 2;
      } else if (end >= start) {
        return {count, start};
      }
    }
  }
  return {count, start};
}

}  // namespace nqueens::text
