#pragma once

#include <functional>
#include <memory>

namespace miradas {

/// Runs tasks in the background, one at a time and in order: on a thread or, in a browser, in turns with the
/// window.
class Worker {
public:
    Worker();
    /// Ask the task under way to stop first. Once this returns, it does nothing but unwind.
    ~Worker();

    /// The task may not throw.
    void post(std::function<void()> task);

private:
    struct Queue;
    std::shared_ptr<Queue> m_queue;
};

} // namespace miradas
