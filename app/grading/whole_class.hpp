// grade --class: grades each file of a folder in turn, and prints a gradebook.
#pragma once

#include "cli/command.hpp"
#include "nqueens/grade.hpp"

namespace nqueens::app {

Status grade_class(const Arguments& arguments, const GradeOptions& options, Output& output);

}  // namespace nqueens::app
