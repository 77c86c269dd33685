// What POSIX has no call for. Each system's folder supplies these, and any of them may do nothing but say so.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nqueens::system {

// A file without a name, open for reading and writing, which vanishes with the process however that ends. Or -1.
int open_unnamed(const std::string& folder, unsigned mode);
bool give_name(int unnamed, const std::string& path);

// Sets the disk aside for a file to grow to this size. Returns false, with errno set, only if there is no room.
bool reserve_disk(int descriptor, long long bytes);

// Makes a pipe hold as much as the system allows. Returns whether it is a pipe that can then be lent pages.
bool grow_pipe(int descriptor);
// Returns how many bytes the pipe took, or -1.
std::ptrdiff_t lend_to_pipe(int descriptor, std::string_view bytes);

}  // namespace nqueens::system
