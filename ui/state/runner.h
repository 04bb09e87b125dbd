#pragma once

#include "core/base/job.h"
#include "ui/state/system/worker.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <mutex>
#include <optional>

namespace miradas {

/// Does work in the background, with room for one request to wait. The window never waits for it.
/// A new request replaces the waiting one and, if the running one turns out slow, stops that too. Quick work
/// is left to finish, so that a slider shows results while it is dragged.
class Runner : public QObject {
    Q_OBJECT

public:
    /// What to do with the outcome, back on the runner's own thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const Job&)>;
    using OnFailure = std::function<void(const std::exception_ptr&)>;

    explicit Runner(QObject* parent = nullptr);
    ~Runner() override;

    void run(Work work, OnFailure onFailure);
    /// Nothing asked for so far will be delivered.
    void cancel();
    /// Whether the latest request has yet to be delivered.
    bool busy() const { return m_settled < m_latest; }
    float progress() const { return m_progress; }

signals:
    void busyChanged();

private:
    struct Request {
        int generation = 0;
        Work work;
        OnFailure onFailure;
    };

    void serve();
    void deliver();
    void stopStaleWork();

    int m_latest = 0;
    int m_settled = 0;
    QTimer m_patience;
    std::atomic<float> m_progress = 0;

    std::mutex m_mutex; ///< Guards the next four.
    std::optional<Request> m_waiting;
    int m_running = 0;
    std::stop_source m_stop;
    std::vector<std::pair<int, Delivery>> m_finished;

    Worker m_worker; ///< Last, so that it ends before what its work uses.
};

} // namespace miradas
