#pragma once

#include "ui/state/preferences.h"
#include "ui/state/scene_file.h"
#include "ui/state/session.h"

#include <QDateTime>
#include <QLockFile>

namespace miradas {

/// The file that the session belongs to. Unsaved work is also kept in a recovery file of this process's own,
/// which the next start finds if the process is killed.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Session& session, Preferences& preferences);

    /// Empty until the scene is saved or opened.
    QString path() const { return m_aside ? QString() : m_path; }
    bool modified() const;
    /// Whether another program has written the file since it was opened or saved here.
    bool changedElsewhere() const;
    QStringList recentFiles() const;

    /// The file becomes the document only once its scene has been computed, so that one that is refused
    /// cannot be overwritten with another.
    void open(const Snapshot& snapshot, const QString& path = {});
    /// To be called once `saved` has been written there.
    void markSaved(const Scene& saved, const QString& path);
    /// Lends the session to scenes that are not the user's work, such as a lesson's. Until `takeBack`, the
    /// document stays what it is now.
    void setAside();
    void takeBack();
    /// Opens the newest work that a killed process left: on the file `origin` or, without one, on any. Says
    /// whether there was any; what cannot be read becomes the session's problem.
    bool recover(const QString& origin = {});
    static bool hasRecoveryOf(const QString& origin);
    static void forgetRecoveryOf(const QString& origin);
    /// The user has saved, or chosen not to.
    void discardRecovery();

signals:
    void changed();
    /// The recovery file cannot be written; said once.
    void unprotected(const QString& cause);

private:
    void follow();
    void keepRecovery();
    void takeOver(const QString& recovery);
    Snapshot work() const { return m_aside.value_or(Snapshot{m_session.scene(), m_session.view()}); }

    Session& m_session;
    Preferences& m_preferences;
    QString m_path;
    QDateTime m_written;
    Scene m_saved;
    std::optional<Snapshot> m_aside;
    History m_historyAside;
    std::optional<std::pair<Scene, QString>> m_opening;
    QString m_recovery;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_pause;
    bool m_warned = false;
    std::unique_ptr<Runner> m_writer;
};

} // namespace miradas
