#pragma once

#include "ui/state/document.h"
#include "ui/state/errands.h"
#include "ui/state/lessons/player.h"

namespace miradas {

class TrainingSession;

/// All that a window works on: the session, its file, the lesson being played and the work in the background.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Session& theSession, Preferences& thePreferences);

    Session& session;
    Preferences& preferences;
    Document document;
    LessonPlayer lessons{session, document, preferences};
    /// For work that is not the scene's own. A failure becomes the session's problem.
    Errands errands;
    Errands downloads; ///< Apart, so that saving never waits for one.

    /// Made when it is first asked for.
    TrainingSession& training();

    const Scene& scene() const { return session.scene(); }
    const Result& result() const { return *session.result(); }

    /// An errand that writes `path`, and says so when it has.
    void writeInBackground(
        const QString& path, const std::function<void(const Job&)>& write,
        const std::function<void()>& onWritten = [] {});
    /// Runs `act`, and makes its failure the session's problem.
    void attempt(const std::function<void()>& act);

signals:
    /// Something on show has changed outside the session.
    void refreshed();
    /// Something that went well and deserves a moment on screen.
    void announced(const QString& text);

private:
    TrainingSession* m_training = nullptr;
};

} // namespace miradas
