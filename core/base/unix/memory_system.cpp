#include "core/base/system.h"

#include <sys/mman.h>

#include <algorithm>
#include <fstream>
#include <limits>

namespace miradas {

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

void favourLargePages([[maybe_unused]] void* memory, [[maybe_unused]] std::uint64_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace miradas
