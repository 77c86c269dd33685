// How text gets into and out of the library, which opens no stream of its own.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace nqueens {

/// Fills up to `capacity` bytes and returns how many it filled. Returning 0 ends the input.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t capacity)>;

/// Takes the next piece of an output, which is valid during the call.
using TextSink = std::function<void(std::string_view)>;

}  // namespace nqueens
