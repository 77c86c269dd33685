// The runs of a study as a table, CSV or JSON.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "study/compare.hpp"
#include "words/json.hpp"

namespace nqueens {

// Rows of cells, the headings first.
using Table = std::vector<std::vector<std::string>>;

// The runs of each algorithm at each size.
std::vector<std::span<const Run>> group_runs(std::span<const Run> runs);

// A table of the local searches and one of the blind, each if there are any, with a row for each group.
std::vector<Table> summarise(std::span<const Run> runs);

std::string to_text(const Table& table);
std::string to_csv(std::span<const Run> runs);
Json to_json(std::span<const Run> runs);  // an array

}  // namespace nqueens
