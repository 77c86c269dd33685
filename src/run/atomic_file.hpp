// A file that is replaced whole or not at all, even if the process is killed or the disk fills.
#pragma once

#include <string>
#include <string_view>

namespace nqueens {

// Every member throws std::system_error, naming the file. A symbolic link is followed, and permissions are kept.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  int descriptor() const { return descriptor_; }
  void write(std::string_view bytes);
  // Puts the new content on the disk and in the old one's place. Without this call nothing changes.
  void commit();

 private:
  [[noreturn]] void fail() const;
  void name_draft(bool create);

  std::string path_;    // as the user gave it
  std::string target_;  // with links followed
  std::string folder_;
  std::string draft_;  // empty while the new content has no name
  int descriptor_ = -1;
};

}  // namespace nqueens
