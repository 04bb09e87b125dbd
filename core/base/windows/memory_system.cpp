#include "core/base/system.h"

#include <windows.h>

namespace miradas {

std::uint64_t spareMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    // Windows keeps little memory idle, and makes room by paging out other programs.
    return std::min(status.ullAvailPageFile, status.ullTotalPhys);
}

// Large pages need a privilege that users do not have.
void favourLargePages(void* /*memory*/, std::uint64_t /*bytes*/) {}

} // namespace miradas
