#include "core/base/web/fibers.h"
#include "ui/state/system/worker.h"

#include <deque>

namespace miradas {

struct Worker::Queue {
    std::deque<std::function<void()>> tasks;
    bool serving = false;
};

Worker::Worker() : m_queue(std::make_shared<Queue>()) {}

// A task is suspended only where it checks its job, and so it resumes by throwing.
Worker::~Worker() {
    m_queue->tasks.clear();
}

void Worker::post(std::function<void()> task) {
    m_queue->tasks.push_back(std::move(task));
    if (std::exchange(m_queue->serving, true)) {
        return;
    }
    startFiber([queue = m_queue] {
        while (!queue->tasks.empty()) {
            const std::function<void()> next = std::move(queue->tasks.front());
            queue->tasks.pop_front();
            next();
        }
        queue->serving = false;
    });
}

} // namespace miradas
