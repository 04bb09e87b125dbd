#pragma once

#include "core/base/parallel.h"
#include "core/tensor/instructions.h"

#include <cstdlib>
#include <string_view>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace miradas {

/// What is decided once for the whole process. The benchmarks call it too, so that they time the same
/// program.
inline void applyProcessSettings() {
#ifdef __GLIBC__
    // The allocator keeps the blocks that one layer frees for the next, which would else fault them in.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    // The heap's first growth, which has room for a long pass, comes in large pages and so with few faults.
    constexpr int growth = 96 << 20;
    void* const start = sbrk(0);
    mallopt(M_TOP_PAD, growth);
    void* volatile first = std::malloc(1 << 20);
    std::free(first);
    mallopt(M_TOP_PAD, 128 << 10);
    madvise(start, growth, MADV_HUGEPAGE);
#endif
    // The variable by which PyTorch, NumPy and job schedulers limit threads.
    if (const char* threads = std::getenv("OMP_NUM_THREADS"); threads != nullptr) {
        if (const int count = static_cast<int>(std::strtol(threads, nullptr, 10)); count > 0) {
            setThreadCount(count);
        }
    }
    if (const char* best = std::getenv("MIRADAS_MAX_CPU_ISA");
        best != nullptr && std::string_view(best) == "AVX2") {
        limitInstructions(Instructions::Avx2);
    }
}

} // namespace miradas
