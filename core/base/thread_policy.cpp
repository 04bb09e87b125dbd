#include "core/base/thread_policy.h"

#include <cstdlib>
#include <filesystem>

#ifdef __linux__
#include <unistd.h>
#endif

namespace miradas {

void shortenThreadSpinning([[maybe_unused]] char** argv) {
#ifdef __linux__
    if (std::getenv("GOMP_SPINCOUNT") == nullptr && std::getenv("OMP_WAIT_POLICY") == nullptr &&
        setenv("GOMP_SPINCOUNT", "2000", 1) == 0) {
        std::error_code ignored; // Failing to restart only costs speed.
        execv(std::filesystem::read_symlink("/proc/self/exe", ignored).c_str(), argv);
    }
#endif
}

} // namespace miradas
