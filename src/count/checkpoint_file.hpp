// Checkpoints on disk: read with care, used by one count at a time, and replaced whole.
#pragma once

#include <string>

#include "count/checkpoint.hpp"

namespace nqueens::counting {

// "-" is standard input. Throws InputError.
Checkpoint read_checkpoint(const std::string& path);

// Whether two paths lead to one file, which need not exist yet.
bool is_same_file(const std::string& one, const std::string& other);

class CheckpointFile {
 public:
  // Keeps other counts away from the file while this lives. Throws InputError if one is using it.
  explicit CheckpointFile(std::string path);
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;
  ~CheckpointFile();

  const std::string& path() const { return path_; }
  // What the file holds; a missing one is made. Throws InputError if it is damaged or another job's.
  Checkpoint resume(const Job& job) const;
  // Throws std::system_error, and then the file is as it was.
  void save(const Checkpoint& checkpoint) const;

 private:
  bool try_lock();

  std::string path_, lock_path_;
  int lock_ = -1;
};

}  // namespace nqueens::counting
