// All that passes between the engine and its worker is named streams of bytes.
// A job reads "request" and perhaps "input". It writes "progress" as it goes, files such as "replay.html", and "reply".
#pragma once

#include <cstddef>
#include <string_view>

#include "nqueens/text.hpp"

extern "C" {
// The offset is a double because a dropped file can be larger than the address space.
std::size_t host_read(const char* name, double offset, char* buffer, std::size_t capacity);
void host_write(const char* name, const char* bytes, std::size_t size);
}

namespace nqueens::playground {

inline ByteSource input(const char* name) {
  return [name, offset = 0.0](char* buffer, std::size_t capacity) mutable {
    const std::size_t size = host_read(name, offset, buffer, capacity);
    offset += static_cast<double>(size);
    return size;
  };
}

inline TextSink output(const char* name) {
  return [name](std::string_view text) { host_write(name, text.data(), text.size()); };
}

}  // namespace nqueens::playground
