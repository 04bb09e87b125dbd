#pragma once

#include <chrono>
#include <cstdint>

namespace miradas {

// What the core asks of the system. The folders beside this file answer, each for its own.

/// The memory that is free for this process; the greatest number where the system does not say.
std::uint64_t spareMemory();

/// A hint, which a system may ignore.
void favourLargePages(void* memory, std::uint64_t bytes);

/// Where background work has no thread of its own, lets the window have its turn if that is due.
void shareThread();

/// For background work. It may end early.
void sleepFor(std::chrono::milliseconds duration);

} // namespace miradas
