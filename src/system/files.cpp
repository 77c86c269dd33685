// What is the same on every system.
#include "system/files.hpp"

#include <utility>

namespace nqueens::system {

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(name_, other.name_);
  std::swap(is_pipe_, other.is_pipe_);
  return *this;
}

std::optional<std::string> File::read_all(std::size_t max_bytes) {
  std::string bytes, piece(std::size_t{64} << 10, '\0');
  while (const std::size_t size = read(piece.data(), piece.size())) {
    if (size > max_bytes - bytes.size()) return std::nullopt;
    bytes.append(piece, 0, size);
  }
  return bytes;
}

}  // namespace nqueens::system
