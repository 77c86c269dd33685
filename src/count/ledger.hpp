// The account of one job: hands out the units that are not done, adds up what comes back, and keeps the checkpoint.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "count/checkpoint_file.hpp"
#include "count/crew.hpp"

namespace nqueens::counting {

class Ledger : public Dealer {
 public:
  // Resumes from the file, if one is named. Throws InputError for a bad job or file.
  Ledger(const Job& job, const std::optional<std::string>& path, Budget& budget);

  const Units& units() const { return units_; }
  bool is_finished() const;

  std::optional<Range> take(std::uint64_t most) override;
  void finish(const Tally& tally) override;
  void attend() override;

  // These two belong to the thread that attends. Both write the checkpoint if there is news.
  void save();
  Count conclude();

 private:
  Budget& budget_;
  Units units_;
  Range shard_;
  std::optional<CheckpointFile> file_;
  std::uint64_t resumed_ = 0, saved_ = 0;  // in units
  double last_save_ = 0;

  mutable std::mutex mutex_;  // for all below
  Checkpoint state_;
  std::vector<Range> waiting_;  // the lowest last
  std::uint64_t done_ = 0;
  std::uint64_t cpu_nanoseconds_ = 0;  // not yet in the state
};

// Counts a job on this process's threads.
Count count_job(const Job& job, const std::optional<std::string>& checkpoint, Budget& budget);

}  // namespace nqueens::counting
