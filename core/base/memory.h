#pragma once

#include "core/base/system.h"

#include <cstddef>
#include <cstdint>
#include <memory>

namespace miradas {

enum class MemoryProblem {
    TooLittle, ///< the MB needed
};

/// Fails if the system says that it has fewer than `bytes` to spare.
void requireMemory(std::uint64_t bytes);

/// Hands out memory that is not initialised, aligned for any vector and in large pages where there are any.
/// A page costs nothing until it is written, so `requireMemory` need come only before that.
class Arena {
public:
    /// The memory lives as long as the pointer does.
    std::shared_ptr<std::byte> take(std::uint64_t bytes);
    std::uint64_t taken() const { return m_taken; }

private:
    std::shared_ptr<std::byte> m_free;
    std::uint64_t m_room = 0;
    std::uint64_t m_taken = 0;
};

} // namespace miradas
