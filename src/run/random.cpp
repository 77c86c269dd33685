#include "run/random.hpp"

#include <random>

namespace nqueens {

std::uint64_t fresh_seed() { return std::random_device("/dev/urandom")(); }

}  // namespace nqueens
