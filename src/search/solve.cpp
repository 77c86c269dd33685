// The public ways to search, which differ in what they do with the head and the tail of a board.
#include "nqueens/solve.hpp"

#include "search/search.hpp"

namespace nqueens {
namespace {

Result solve_whole(Size n, std::span<const Row> start, const Options& options, const Observer& observer) {
  Budget budget(options);
  RowCollector rows(n, budget.memory());
  const auto with_head = [&](const std::function<void(const Visit&)>& watcher) -> std::function<void(const Visit&)> {
    if (!watcher) return {};
    return [&](Visit visit) {
      if (visit.board.size() < n) visit.board = rows.with_tail(visit.board);
      watcher(visit);
    };
  };
  Board board;
  Result result = find_solution(n, start, budget,
                                {rows,
                                 {with_head(observer.visited), with_head(observer.considered)},
                                 [&](std::span<const Row> tail, bool) { board = std::move(rows.with_tail(tail)); }});
  result.board = std::move(board);
  return result;
}

class RowForwarder : public HeadSink {
 public:
  explicit RowForwarder(const std::function<void(std::span<const Row>)>& sink) : sink_(sink) {}
  void deliver(std::size_t /*slot*/, std::span<const Row> rows) override { sink_(rows); }

 private:
  const std::function<void(std::span<const Row>)>& sink_;
};

}  // namespace

Result solve(Size n, const Options& options, const Observer& observer) { return solve_whole(n, {}, options, observer); }

Result solve_from(std::span<const Row> start, const Options& options, const Observer& observer) {
  return solve_whole(start.size(), start, options, observer);
}

Result stream(Size n, const std::function<void(std::span<const Row>)>& sink, const Options& options) {
  Budget budget(options);
  RowForwarder head(sink);
  return find_solution(n, {}, budget, {head, {}, [&](std::span<const Row> tail, bool is_solution) {
                                         if (is_solution && !tail.empty()) sink(tail);
                                       }});
}

Count list(Size n, const BoardSink& sink, const Options& options) { return find_all(n, options, {.solution = sink}); }

}  // namespace nqueens
