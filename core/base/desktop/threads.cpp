#include "core/base/system.h"

#include <thread>

namespace miradas {

void shareThread() {}

void sleepFor(std::chrono::milliseconds duration) {
    std::this_thread::sleep_for(duration);
}

} // namespace miradas
