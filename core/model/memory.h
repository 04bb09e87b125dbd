#pragma once

#include <cstdint>
#include <memory>

namespace miradas {

// All that the models ask of the operating system.

/// Fails with `TooLittleMemory` if the system says that it has fewer than `bytes` to spare.
void requireMemory(std::uint64_t bytes);

/// Room for `count` numbers, not initialised, aligned for any vector and in large pages where there are any.
/// Fails with `TooLittleMemory`.
std::shared_ptr<float> allocateWeights(std::uint64_t count);

/// Asks the allocator to keep the blocks that one layer frees for the next, which would else fault them in.
void keepFreedMemory();

} // namespace miradas
