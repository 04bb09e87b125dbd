#pragma once

#include "ui/state/runner.h"

#include <deque>

namespace miradas {

/// Background work of which none may replace another, such as saving and exporting: each waits its turn.
class Errands {
public:
    explicit Errands(Runner::OnFailure onFailure);

    void start(const QString& title, Runner::Work work);
    /// Of the one under way.
    const QString& title() const { return m_title; }
    /// Gives up the one under way.
    void cancel() { m_runner.cancel(); }
    /// Calls `proceed`, from the event loop, when the last of those under way or waiting has ended.
    void whenDone(std::function<void()> proceed) { m_whenDone = std::move(proceed); }
    const Runner& runner() const { return m_runner; }

private:
    void startNext();

    Runner::OnFailure m_onFailure;
    std::deque<std::pair<QString, Runner::Work>> m_waiting;
    QString m_title;
    std::function<void()> m_whenDone;
    Runner m_runner;
};

} // namespace miradas
