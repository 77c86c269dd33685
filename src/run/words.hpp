// Quantities as people type and read them, and the wording that messages share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nqueens {

// Each throws InputError, starting with `what` (such as "--seed") and saying what would be right.

// 1000000, 1e6, 10^6, 1_000_000 or 1,000,000.
std::uint64_t parse_whole(std::string_view text, std::string_view what, std::uint64_t least = 0,
                          std::uint64_t most = UINT64_MAX);
// A finite number; `most` may be infinity.
double parse_real(std::string_view text, std::string_view what, double least, double most);
// One of the choices, which it returns.
std::string_view parse_choice(std::string_view text, std::string_view what, std::span<const std::string_view> choices);
// 512M or 1.5G, in powers of 1024.
std::uint64_t parse_bytes(std::string_view text, std::string_view what);
// 8,16 or 4..12 or both, in the order given. At most 100,000 sizes.
std::vector<std::uint64_t> parse_sizes(std::string_view text, std::string_view what, std::uint64_t least,
                                       std::uint64_t most);

std::vector<std::string_view> split(std::string_view text, char separator);

std::string spell_whole(std::uint64_t number);                             // 1,234,567
std::string spell_count(std::uint64_t number, std::string_view singular);  // 1 attack, 1,200 attacks
std::string spell_list(std::span<const std::string_view> names);           // a, b or c
std::string spell_bytes(std::uint64_t bytes);                              // 1.50 GiB
std::string spell_seconds(double seconds);                                 // 12.3 ms, 4.20 s, 3.50 days

// "; did you mean 'x'?" if one of the names is close to what was typed, and otherwise nothing.
std::string suggest(std::string_view typed, std::span<const std::string_view> names);

}  // namespace nqueens
