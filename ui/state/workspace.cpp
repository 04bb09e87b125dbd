#include "ui/state/workspace.h"

#include "ui/state/training_session.h"

namespace miradas {

Workspace::Workspace(Session& theSession, Preferences& thePreferences)
    : session(theSession), preferences(thePreferences), document(theSession, thePreferences),
      errands(std::bind_front(&Session::setProblem, &session)),
      downloads(std::bind_front(&Session::setProblem, &session)) {
    connect(&document, &Document::unprotected, this, [this](const QString& cause) {
        emit announced(QObject::tr("Unsaved work would not outlive a crash, so save it yourself.") + " " +
                       cause);
    });
}

TrainingSession& Workspace::training() {
    if (m_training == nullptr) {
        m_training = new TrainingSession;
        m_training->setParent(this);
        connect(m_training, &TrainingSession::changed, this, &Workspace::refreshed);
    }
    return *m_training;
}

void Workspace::writeInBackground(const QString& path, const std::function<void(const Job&)>& write,
                                  const std::function<void()>& onWritten) {
    errands.start(QObject::tr("Saving…"), [=, this](const Job& job) {
        write(job);
        return [=, this] {
            onWritten();
            emit announced(QObject::tr("Saved as “%1”.").arg(path));
        };
    });
}

void Workspace::attempt(const std::function<void()>& act) {
    try {
        act();
    } catch (const std::exception&) {
        session.setProblem(std::current_exception());
    }
}

} // namespace miradas
