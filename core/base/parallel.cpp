#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace miradas {
namespace {

constexpr int mostUsefulThreads = 16;

thread_local int soloDepth = 0;
std::atomic<int> wantedThreads = std::clamp<int>(std::thread::hardware_concurrency(), 1, mostUsefulThreads);

/// Each thread begins with its own share of the indices, whose data it is likely to have in its cache from
/// the loop before, and then helps with the others'.
struct Loop {
    struct alignas(64) Share {
        std::atomic<int> taken = 0;
    };

    int count;
    const std::function<void(int)>& work;
    int shareCount = std::min(threadCount(), mostUsefulThreads);
    std::array<Share, mostUsefulThreads> shares;
    std::atomic_flag failed;
    std::exception_ptr failure;

    void takePart(int thread = 0) {
        const OneThread alone;
        const auto startOf = [this](int share) { return static_cast<int>(1LL * count * share / shareCount); };
        for (int turn = 0; turn < shareCount; ++turn) {
            const int share = (thread + turn) % shareCount;
            const auto take = [&] { return startOf(share) + shares.at(share).taken++; };
            for (int index = take(); index < startOf(share + 1) && !failed.test(); index = take()) {
                try {
                    work(index);
                } catch (...) {
                    if (!failed.test_and_set()) {
                        failure = std::current_exception();
                    }
                }
            }
        }
    }
};

/// A model starts a loop every few microseconds, which is sooner than a sleeping thread wakes. So threads
/// watch for a moment before they sleep.
class Helpers {
public:
    void run(Loop& loop, int threads) {
        const std::unique_lock turn(m_turn, std::try_to_lock);
        if (!turn) {
            loop.takePart();
            return;
        }
        while (std::ssize(m_threads) < threads - 1) {
            m_threads.emplace_back(&Helpers::serve, this, m_threads.size() + 1);
        }
        m_loop = &loop;
        ++m_round;
        wakeSleepers();
        loop.takePart();
        m_loop = nullptr;
        await([this] { return m_inside == 0; });
    }

private:
    void wakeSleepers() {
        if (m_sleepers > 0) {
            const std::scoped_lock lock(m_bed);
            m_alarm.notify_all();
        }
    }

    template <class Condition>
    void await(const Condition& holds) {
        const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
        while (!holds() && std::chrono::steady_clock::now() < bedtime) {
        }
        if (!holds()) {
            std::unique_lock lock(m_bed);
            ++m_sleepers;
            m_alarm.wait(lock, holds);
            --m_sleepers;
        }
    }

    void serve(int number) {
        for (unsigned seen = 0;;) {
            await([&] { return m_round != seen; });
            seen = m_round;
            ++m_inside;
            if (Loop* loop = m_loop; loop != nullptr && number < wantedThreads) {
                loop->takePart(number);
            }
            --m_inside;
            wakeSleepers();
        }
    }

    std::mutex m_turn;
    std::vector<std::thread> m_threads;
    std::atomic<Loop*> m_loop = nullptr;
    std::atomic<unsigned> m_round = 0;
    std::atomic<int> m_inside = 0; ///< The helpers that may be using `m_loop`.

    std::atomic<int> m_sleepers = 0;
    std::mutex m_bed;
    std::condition_variable m_alarm;
};

} // namespace

int threadCount() {
    return soloDepth > 0 ? 1 : wantedThreads.load();
}

void setThreadCount(int count) {
    wantedThreads = std::clamp(count, 1, 16 * mostUsefulThreads);
}

void parallelFor(int count, const std::function<void(int)>& work) {
    // They end with the process: on Windows, Qt cannot tidy up after a thread that ends while statics are
    // destroyed.
    static Helpers& helpers = *new Helpers;
    Loop loop{count, work};
    if (count == 1) {
        work(0);
    } else if (threadCount() > 1) {
        helpers.run(loop, threadCount());
    } else {
        loop.takePart();
    }
    if (loop.failure) {
        std::rethrow_exception(loop.failure);
    }
}

OneThread::OneThread() {
    ++soloDepth;
}

OneThread::~OneThread() {
    --soloDepth;
}

} // namespace miradas
