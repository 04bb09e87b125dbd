#include "core/base/parallel.h"

#include <algorithm>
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

struct Loop {
    int count;
    const std::function<void(int)>& work;
    std::atomic<int> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;

    void takePart() {
        const OneThread alone;
        for (int index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                if (!failed.test_and_set()) {
                    failure = std::current_exception();
                }
            }
        }
    }
};

/// A model starts a loop every few microseconds, which is sooner than a sleeping thread wakes. So threads
/// watch for a moment before they sleep.
class Helpers {
public:
    ~Helpers() {
        m_closing = true;
        wakeSleepers();
        std::ranges::for_each(m_threads, &std::thread::join);
    }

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
        for (unsigned seen = 0; !m_closing;) {
            await([&] { return m_round != seen || m_closing; });
            seen = m_round;
            ++m_inside;
            if (Loop* loop = m_loop; loop != nullptr && number < wantedThreads) {
                loop->takePart();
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
    std::atomic<bool> m_closing = false;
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
    static Helpers helpers;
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
