#include "ui/state/runner.h"

namespace miradas {

Runner::Runner(QObject* parent) : QObject(parent) {
    m_patience.setSingleShot(true);
    m_patience.setInterval(150);
    connect(&m_patience, &QTimer::timeout, this, &Runner::stopStaleWork);
}

Runner::~Runner() {
    blockSignals(true);
    cancel();
}

void Runner::run(Work work, OnFailure onFailure) {
    const bool wasBusy = busy();
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting = {++m_latest, std::move(work), std::move(onFailure)};
    }
    m_worker.post([this] { serve(); });
    if (!wasBusy) {
        emit busyChanged();
    } else if (!m_patience.isActive()) {
        m_patience.start();
    }
}

void Runner::cancel() {
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.reset();
        m_stop.request_stop();
    }
    m_settled = m_latest;
    emit busyChanged();
}

void Runner::stopStaleWork() {
    const std::scoped_lock lock(m_mutex);
    if (m_running < m_latest) {
        m_stop.request_stop();
    }
}

void Runner::serve() {
    std::unique_lock lock(m_mutex);
    if (!m_waiting) {
        return;
    }
    const Request request = *std::exchange(m_waiting, std::nullopt);
    m_running = request.generation;
    m_stop = {};
    m_progress = 0;
    const Job job{m_stop.get_token(), [this](float fraction) { m_progress = fraction; }};
    lock.unlock();
    Delivery delivery;
    try {
        delivery = request.work(job);
    } catch (const Cancelled&) {
        return; // The runner may be gone.
    } catch (...) {
        delivery = [onFailure = request.onFailure, failure = std::current_exception()] {
            onFailure(failure);
        };
    }
    lock.lock();
    if (delivery) {
        m_finished.emplace_back(request.generation, std::move(delivery));
        QMetaObject::invokeMethod(this, &Runner::deliver, Qt::QueuedConnection);
    }
}

void Runner::deliver() {
    std::unique_lock lock(m_mutex);
    const auto finished = std::exchange(m_finished, {});
    lock.unlock();
    for (const auto& [generation, delivery] : finished) {
        if (generation > m_settled) {
            m_settled = generation;
            busy() ? m_patience.start() : m_patience.stop();
            delivery();
            emit busyChanged();
        }
    }
}

} // namespace miradas
