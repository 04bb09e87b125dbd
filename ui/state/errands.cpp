#include "ui/state/errands.h"

namespace miradas {

Errands::Errands(Runner::OnFailure onFailure) : m_onFailure(std::move(onFailure)) {
    QObject::connect(&m_runner, &Runner::busyChanged, &m_runner, [this] { startNext(); });
}

void Errands::start(const QString& title, Runner::Work work) {
    m_waiting.emplace_back(title, std::move(work));
    startNext();
}

void Errands::startNext() {
    if (!m_runner.busy() && !m_waiting.empty()) {
        auto [title, work] = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_title = title;
        m_runner.run(std::move(work), m_onFailure);
    } else if (!m_runner.busy() && m_whenDone) {
        QMetaObject::invokeMethod(&m_runner, std::exchange(m_whenDone, nullptr), Qt::QueuedConnection);
    }
}

} // namespace miradas
