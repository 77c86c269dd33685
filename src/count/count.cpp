// The public face of the counter.
#include "nqueens/count.hpp"

#include "count/ledger.hpp"
#include "count/unique.hpp"

namespace nqueens {

Count count(Size n, const Options& options) {
  const counting::Job job{counting::Units(n).n()};
  Budget budget(options);
  return counting::count_job(job, {}, budget);
}

Count count_unique(Size n, const Options& options) {
  const counting::Job job{counting::Units(n).n()};
  Budget budget(options);
  return counting::count_classes(job.n, counting::count_job(job, {}, budget), budget);
}

}  // namespace nqueens
