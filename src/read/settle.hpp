// Turns what was written into a position: which base it counts from, and where that puts its queens.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/position.hpp"
#include "read/sighting.hpp"

namespace nqueens::text {

// Squares take little text however large their board is, so its size needs a limit of its own.
inline constexpr Size kMaxBoardOfSquares = 100'000'000;

// Pictures and chess notation have none.
bool has_base(const Sighting& sighting);

// The base that the sighting shows by holding 0 or n, or that its format always has.
std::optional<unsigned> shown_base(const Sighting& sighting, const ReadSettings& settings);

// Fills `position`, reusing its memory. Returns the fault that prevents it, or nothing.
std::optional<std::string> settle(const Sighting& sighting, unsigned base, const ReadSettings& settings,
                                  Position& position);

// Whether keys count from another base than the rows do, which settle() allows.
bool has_mixed_bases(const Sighting& sighting, unsigned base, const ReadSettings& settings);

// "row 13 does not fit a board of 8 (rows are 0 to 7)", with the option that would make it fit.
std::string describe_misfit(std::string_view axis, Size value, Size n, unsigned base);
std::string describe_wrong_size(Size n, Size wanted);

}  // namespace nqueens::text
