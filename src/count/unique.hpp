// From the number of all solutions to the number of their symmetry classes, with no second big search.
#pragma once

#include "run/budget.hpp"

namespace nqueens::counting {

// Takes the outcome of counting all solutions of n. One that did not finish gives no classes.
Count count_classes(int n, const Count& all, Budget& budget);

}  // namespace nqueens::counting
