#include "ui/state/system/worker.h"

#include <QCoreApplication>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace miradas {

struct Worker::Queue {
    std::mutex mutex;
    std::condition_variable_any wake;
    std::deque<std::function<void()>> tasks;
    std::atomic<bool> ended = false;
    std::jthread thread{[this](const std::stop_token& closing) { serve(closing); }};

    void serve(const std::stop_token& closing) {
        std::unique_lock lock(mutex);
        while (wake.wait(lock, closing, [this] { return !tasks.empty(); })) {
            const std::function<void()> task = std::move(tasks.front());
            tasks.pop_front();
            lock.unlock();
            task();
            lock.lock();
        }
        ended = true;
    }
};

Worker::Worker() : m_queue(std::make_shared<Queue>()) {}

Worker::~Worker() {
    m_queue->thread.request_stop();
    while (!m_queue->ended) {
        // The work may be waiting for this thread to paint a chart.
        QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

void Worker::post(std::function<void()> task) {
    {
        const std::scoped_lock lock(m_queue->mutex);
        m_queue->tasks.push_back(std::move(task));
    }
    m_queue->wake.notify_one();
}

} // namespace miradas
