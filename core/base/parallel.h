#pragma once

#include <algorithm>
#include <functional>

namespace miradas {

/// How many threads a loop may use if it starts here: 1 inside another loop.
int threadCount();

/// By default there is one for each processor.
void setThreadCount(int count);

/// Calls `work` for each index below `count`, on several threads, and rethrows the first failure. The caller
/// takes part, and no index waits for a particular thread, so a processor that is busy costs only its share.
/// If another loop has the threads, the caller does it all.
void parallelFor(int count, const std::function<void(int index)>& work);

/// The same for consecutive stretches that cover [0, count). Unless `worthThreads`, there is one.
template <class Work>
void parallelStretches(int count, bool worthThreads, const Work& work) {
    const int stretches = worthThreads && threadCount() > 1 ? std::min(count, 2 * threadCount()) : 1;
    const auto stretch = [&](int index) {
        work(static_cast<int>(1LL * count * index / stretches),
             static_cast<int>(1LL * count * (index + 1) / stretches));
    };
    stretches == 1 ? stretch(0) : parallelFor(stretches, std::cref(stretch));
}

/// While it lives, this thread's loops use no other.
class OneThread {
public:
    OneThread();
    OneThread(const OneThread&) = delete;
    OneThread& operator=(const OneThread&) = delete;
    ~OneThread();
};

} // namespace miradas
