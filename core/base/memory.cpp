#include "core/base/memory.h"

#include "core/base/error.h"

#include <utility>

namespace miradas {
namespace {

constexpr std::uint64_t bytesInMegabyte = 1'000'000;

/// Null if there is no room.
std::shared_ptr<std::byte> allocatePages(std::uint64_t bytes) {
    static constexpr std::align_val_t largePage{2U << 20U};
    void* memory = operator new(bytes, largePage, std::nothrow);
    if (memory != nullptr) {
        favourLargePages(memory, bytes);
    }
    return {static_cast<std::byte*>(memory), [](std::byte* pages) { operator delete(pages, largePage); }};
}

} // namespace

void requireMemory(std::uint64_t bytes) {
    // Asking takes longer than the work that needs less than this.
    if (bytes > 64 * bytesInMegabyte && bytes > spareMemory()) {
        fail(MemoryProblem::TooLittle, bytes / bytesInMegabyte);
    }
}

std::shared_ptr<std::byte> Arena::take(std::uint64_t bytes) {
    constexpr std::uint64_t cacheLine = 64;
    constexpr std::uint64_t slab = 64U << 20U;
    bytes = (bytes / cacheLine + 1) * cacheLine;
    m_taken += bytes;
    if (bytes > m_room) {
        requireMemory(bytes);
        m_room = std::max(bytes, slab);
        m_free = allocatePages(m_room);
    }
    if (!m_free) {
        fail(MemoryProblem::TooLittle, m_taken / bytesInMegabyte);
    }
    m_room -= bytes;
    return std::exchange(m_free, std::shared_ptr<std::byte>(m_free, m_free.get() + bytes));
}

} // namespace miradas
