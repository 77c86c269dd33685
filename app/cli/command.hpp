// A command describes itself as data, from which come its parser, its --help, the man page and the completions.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/output.hpp"
#include "nqueens/options.hpp"

namespace nqueens::app {

enum class Status { done = 0, no = 1, bad_input = 2, gave_up = 3, system_failure = 4, interrupted = 130 };

struct Option {
  std::string_view name;   // "--seed"
  std::string_view value;  // "S"; "line|grid" if only these are allowed; empty for a flag
  std::string_view help;
  std::string_view letter;  // "-a", if it has a short form
};

inline constexpr Option kJsonOption{"--json", "", "Print one JSON object in place of the text"};

// What was typed, by the options' long names. The readers of values throw InputError.
struct Arguments {
  bool has(std::string_view name) const { return options.contains(name); }
  // Of an option that was repeated, the last value.
  std::optional<std::string> text(std::string_view name) const;
  // Every value of an option that may be repeated, in order.
  std::vector<std::string> all(std::string_view name) const;
  std::optional<std::uint64_t> whole(std::string_view name, std::uint64_t min = 0,
                                     std::uint64_t max = UINT64_MAX) const;
  std::optional<double> seconds(std::string_view name) const;
  // Throws InputError if both were given.
  void refuse_together(std::string_view one, std::string_view other) const;

  std::vector<std::string> operands;
  std::multimap<std::string, std::string, std::less<>> options;
};

struct Command {
  std::string_view name;
  // "N", "[FILE]", "FILE..." or "-- COMMAND...": brackets make it optional, and dots allow more than one.
  std::string_view operands;
  std::string_view summary;
  std::vector<Option> options;  // -o and --help are added
  std::vector<std::string_view> examples;
  // Throws InputError for status 2, OutOfMemory for 3 and std::system_error for 4.
  Status (*run)(const Arguments& arguments, Output& output);
  // Whether -o may name the file that the operand names, because the output holds all that the file did.
  bool rewrites_in_place = false;
};

// Prints "nqueens: " and a line on standard error. Control characters in it are shown as escapes.
void tell(std::string_view message);

// The status for an outcome, after telling the reason if there is one.
Status conclude(Outcome outcome, std::string_view reason);

}  // namespace nqueens::app
