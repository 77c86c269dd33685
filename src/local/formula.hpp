// The closed construction. It is not a search.
#pragma once

#include "local/head_sink.hpp"
#include "run/budget.hpp"

namespace nqueens {

// Sends a whole solution, for any n but 2 and 3, as a head. Returns false if a limit cut it short.
bool construct(Size n, Budget& budget, HeadSink& sink);

}  // namespace nqueens
