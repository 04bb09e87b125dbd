#include "ui/state/document.h"

#include "ui/state/files.h"
#include "ui/state/language.h"
#include "ui/state/messages/messages.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace miradas {
namespace {

QDir recoveryFolder() {
    return dataFolder().filePath("recovery");
}

/// Beside a recovery file: which file the work belongs to, and when that was last written.
QString originPathOf(const QString& recovery) {
    return recovery + ".origin";
}

QJsonObject originOf(const QString& recovery) {
    QFile file(originPathOf(recovery));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

void removeRecovery(const QString& recovery) {
    QFile::remove(recovery);
    QFile::remove(originPathOf(recovery));
}

struct Orphan {
    QString path;
    std::shared_ptr<QLockFile> lock;
};

/// The recovery files whose process is gone, newest first.
std::vector<Orphan> orphansOf(const QString& origin) {
    std::vector<Orphan> orphans;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.miradas"}, QDir::Files, QDir::Time)) {
        if (origin.isEmpty() ||
            QFileInfo(originOf(file.filePath())["path"].toString()) == QFileInfo(origin)) {
            orphans.push_back({file.filePath(), tryToLock(file.filePath())});
        }
    }
    std::erase_if(orphans, [](const Orphan& orphan) { return !orphan.lock->isLocked(); });
    return orphans;
}

} // namespace

Document::Document(Session& session, Preferences& preferences)
    : m_session(session), m_preferences(preferences), m_saved(session.scene()),
      m_recovery(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".miradas")) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    m_pause.callOnTimeout(this, &Document::keepRecovery);
    connect(&session, &Session::changed, this, &Document::follow);
}

bool Document::modified() const {
    const Scene& scene = m_aside ? m_aside->scene : m_session.scene();
    const bool untouched = m_path.isEmpty() && scene == Scene{.text = firstSentence()};
    return scene != m_saved && !untouched && !(m_opening && scene == m_opening->first);
}

bool Document::changedElsewhere() const {
    const QFileInfo file(path());
    return file.exists() && file.lastModified() != m_written;
}

QStringList Document::recentFiles() const {
    return m_preferences.value("recent").toStringList();
}

void Document::open(const Snapshot& snapshot, const QString& path) {
    m_opening = {snapshot.scene, path};
    m_session.open(snapshot.scene, snapshot.view);
}

void Document::markSaved(const Scene& saved, const QString& path) {
    constexpr int mostRecent = 8;
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!m_aside) { // Otherwise what was saved is a copy of a lesson's scene.
        m_saved = saved;
        m_path = absolute;
        m_written = QFileInfo(absolute).lastModified();
    }
    if (!path.isEmpty()) {
        m_preferences.update("recent", [&](const QVariant& kept) {
            QStringList recent = kept.toStringList();
            recent.removeAll(absolute);
            return QStringList{absolute} + recent.mid(0, mostRecent - 1);
        });
    }
    follow();
}

void Document::setAside() {
    if (!m_aside) {
        m_aside = work();
        m_historyAside = m_session.history();
    }
}

void Document::takeBack() {
    const Snapshot own = work();
    m_aside.reset();
    m_session.open(own.scene, own.view, std::exchange(m_historyAside, {}));
}

void Document::follow() {
    if (m_opening && m_session.result()->scene == m_opening->first) {
        const auto [scene, path] = *std::exchange(m_opening, std::nullopt);
        markSaved(scene, path);
        return;
    }
    if (m_opening && m_session.scene() != m_opening->first) {
        // Changed before it was computed, the file's scene goes on untitled; refused, the old document stays.
        m_path = m_session.scene() == m_session.result()->scene ? m_path : QString();
        m_opening.reset();
    }
    if (!m_pause.isActive() && (modified() || m_lock)) {
        m_pause.start();
    }
    emit changed();
}

void Document::keepRecovery() {
    if (!modified()) {
        discardRecovery();
        return;
    }
    if (!(m_lock && m_lock->isLocked()) && recoveryFolder().mkpath(".")) {
        m_lock = tryToLock(m_recovery);
    }
    if (!m_writer) {
        m_writer = std::make_unique<Runner>();
    }
    m_writer->run(
        [snapshot = work(), path = m_recovery,
         origin = QJsonObject{{"path", m_path}, {"written", m_written.toMSecsSinceEpoch()}}](const Job&) {
            writeFile(originPathOf(path), QJsonDocument(origin).toJson());
            writeFile(path, privateSceneFileOf(snapshot));
            return [] {};
        },
        [this](const std::exception_ptr& failure) {
            if (!std::exchange(m_warned, true)) {
                emit unprotected(describe(failure).text);
            }
        });
}

void Document::discardRecovery() {
    m_pause.stop();
    m_writer.reset();
    removeRecovery(m_recovery);
    m_lock.reset();
}

void Document::takeOver(const QString& recovery) {
    const QJsonObject origin = originOf(recovery);
    m_path = origin["path"].toString();
    m_written = QDateTime::fromMSecsSinceEpoch(origin["written"].toInteger());
    keepRecovery();
    QFile::rename(recovery, m_recovery);
    removeRecovery(recovery);
    emit changed();
}

bool Document::recover(const QString& origin) {
    for (const Orphan& orphan : orphansOf(origin)) {
        try {
            const Snapshot snapshot = readSceneFile(orphan.path);
            m_session.open(snapshot.scene, snapshot.view);
            // The file is taken over only once its scene has been computed; until then it stays as it is.
            auto* waiting = new QObject(this);
            connect(&m_session.runner(), &Runner::busyChanged, waiting, [this, waiting, orphan] {
                if (m_session.runner().busy()) {
                    return;
                }
                if (!m_session.problem() && modified()) {
                    takeOver(orphan.path);
                }
                waiting->disconnect(&m_session.runner(), nullptr, waiting, nullptr);
                waiting->deleteLater();
            });
            return true;
        } catch (const std::exception& failure) { // It stays: a newer Miradas may have written it.
            m_session.setProblem(std::make_exception_ptr(
                WordedError(QObject::tr("Work that was not saved last time cannot be opened.") + " " +
                            describe(failure).text)));
        }
    }
    return false;
}

bool Document::hasRecoveryOf(const QString& origin) {
    return !origin.isEmpty() && !orphansOf(origin).empty();
}

void Document::forgetRecoveryOf(const QString& origin) {
    if (const std::vector<Orphan> orphans = orphansOf(origin); !orphans.empty()) {
        removeRecovery(orphans.front().path);
    }
}

} // namespace miradas
