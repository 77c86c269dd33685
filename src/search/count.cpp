// The public ways to count: the fast counter, or a blind search if one is named.
#include "nqueens/count.hpp"

#include "count/ledger.hpp"
#include "count/unique.hpp"
#include "search/search.hpp"

namespace nqueens {
namespace {

Count count_solutions(Size n, bool unique, const Options& options) {
  const counting::Job job{counting::Units(n).n()};
  if (!options.algorithm.empty()) return find_all(n, options, {.unique = unique});
  Budget budget(options);
  const Count all = counting::count_job(job, {}, budget);
  return unique ? counting::count_classes(job.n, all, budget) : all;
}

}  // namespace

Count count(Size n, const Options& options) { return count_solutions(n, false, options); }

Count count_unique(Size n, const Options& options) { return count_solutions(n, true, options); }

}  // namespace nqueens
