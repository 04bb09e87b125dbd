#include "core/model/memory.h"

#include "core/model/model_problem.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <new>
#include <string>

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace miradas {
namespace {

constexpr std::uint64_t bytesInMegabyte = 1'000'000;

/// The least of the free memory and a container's limit. Only Linux has these files.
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

} // namespace

void requireMemory(std::uint64_t bytes) {
    // Asking takes longer than the work that needs less than this.
    if (bytes > 64 * bytesInMegabyte && bytes > spareMemory()) {
        fail(ModelProblem::TooLittleMemory, bytes / bytesInMegabyte);
    }
}

std::shared_ptr<float> allocateWeights(std::uint64_t count) {
    static constexpr std::align_val_t largePage{2U << 20U};
    const std::uint64_t bytes = count * sizeof(float);
    requireMemory(bytes);
    void* memory = operator new(bytes, largePage, std::nothrow);
    if (memory == nullptr) {
        fail(ModelProblem::TooLittleMemory, bytes / bytesInMegabyte);
    }
#ifdef __linux__
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return {static_cast<float*>(memory), [](float* values) { operator delete(values, largePage); }};
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
#endif
}

} // namespace miradas
