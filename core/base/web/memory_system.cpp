#include "core/base/system.h"

#include <emscripten/heap.h>
#include <malloc.h>

namespace miradas {

std::uint64_t spareMemory() {
    return emscripten_get_heap_max() - mallinfo().uordblks;
}

void favourLargePages(void* /*memory*/, std::uint64_t /*bytes*/) {}

} // namespace miradas
