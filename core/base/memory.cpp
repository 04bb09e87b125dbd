#include "core/base/memory.h"

#include "core/base/error.h"

#include <fstream>
#include <limits>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace miradas {
namespace {

constexpr std::uint64_t bytesInMegabyte = 1'000'000;

/// Null if there is no room.
std::shared_ptr<std::byte> allocatePages(std::uint64_t bytes) {
    static constexpr std::align_val_t largePage{2U << 20U};
    void* memory = operator new(bytes, largePage, std::nothrow);
#ifdef __linux__
    if (memory != nullptr) {
        madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return {static_cast<std::byte*>(memory), [](std::byte* pages) { operator delete(pages, largePage); }};
}

} // namespace

// Only Linux has these files.
std::uint64_t spareMemory() {
    std::uint64_t spare = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t amount = 0;
    std::ifstream table("/proc/meminfo");
    for (std::string word; table >> word;) {
        if (word == "MemAvailable:" && table >> amount) {
            spare = amount * 1024;
        }
    }
    if (std::ifstream("/sys/fs/cgroup/memory.max") >> amount) {
        spare = std::min(spare, amount);
    }
    return spare;
}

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
