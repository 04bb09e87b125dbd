#include "ui/state/document.h"

#include "ui/state/files.h"
#include "ui/state/language.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace miradas {
namespace {

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// Null while the process that wrote the file is alive.
std::unique_ptr<QLockFile> lockRecovery(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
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
    }
    if (!path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(absolute);
        m_preferences.set("recent", QStringList{absolute} + recent.mid(0, mostRecent - 1));
    }
    follow();
}

void Document::setAside() {
    m_aside = work();
}

void Document::takeBack() {
    const Snapshot own = work();
    m_aside.reset();
    m_session.open(own.scene, own.view);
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
    if (!m_lock && recoveryFolder().mkpath(".")) {
        m_lock = lockRecovery(m_recovery);
    }
    if (!m_writer) {
        m_writer = std::make_unique<Runner>();
    }
    m_writer->run(
        [snapshot = work(), path = m_recovery](const Job&) {
            writeFile(path, sceneFileOf(snapshot));
            return [] {};
        },
        [](const std::exception_ptr&) {}); // Where nothing can be written, closing still asks about the work.
}

void Document::discardRecovery() {
    m_pause.stop();
    m_writer.reset();
    QFile::remove(m_recovery);
    m_lock.reset();
}

bool Document::recover() {
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.miradas"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = lockRecovery(file.filePath());
        try {
            if (lock) {
                const Snapshot snapshot = readSceneFile(file.filePath());
                m_session.open(snapshot.scene, snapshot.view);
                // The file is taken over only once its scene has been computed; until then it stays as it is.
                auto* waiting = new QObject(this);
                connect(&m_session.runner(), &Runner::busyChanged, waiting,
                        [this, waiting, path = file.filePath(), held = std::shared_ptr(std::move(lock))] {
                            if (!m_session.problem() && modified()) {
                                keepRecovery();
                                QFile::rename(path, m_recovery) || QFile::remove(path);
                            }
                            waiting->disconnect(&m_session.runner(), nullptr, waiting, nullptr);
                            waiting->deleteLater();
                        });
                return true;
            }
        } catch (const std::exception&) {
            continue; // Perhaps a newer Miradas wrote it, and will want it.
        }
    }
    return false;
}

QList<Example> examples() {
    return {
        {QObject::tr("Two tokens, by hand"), "two-tokens"},
        {QObject::tr("Four heads, four patterns"), "four-patterns"},
        {QObject::tr("A decoder's causal mask"), "causal"},
        {QObject::tr("Queries and Keys as arrows"), "arrows"},
        {QObject::tr("RoPE turns the vectors"), "rope"},
        {QObject::tr("Cross-attention, 6 by 10"), "cross"},
        {QObject::tr("Grouped-query attention"), "grouped"},
        {QObject::tr("A padded batch"), "batch"},
        {QObject::tr("Shifted windows on a picture"), "windows"},
    };
}

Snapshot exampleOf(const Example& example) {
    Snapshot snapshot = readSceneFile(":/examples/" + example.file + ".miradas");
    // The files are in English; their sentences are translated like any other text.
    const QMap<QString, QString> sentences{
        {"the dog barks", QObject::tr("the dog barks")},
        {"the dog chased the ball because it was excited",
         QObject::tr("the dog chased the ball because it was excited")},
        {"the dog sees the cat and the cat sees the dog",
         QObject::tr("the dog sees the cat and the cat sees the dog")},
        {"it rains", QObject::tr("it rains")},
        {"my sister reads a book", QObject::tr("my sister reads a book")},
    };
    const auto translate = [&](std::string& text) {
        text = sentences.value(QString::fromStdString(text), QString::fromStdString(text)).toStdString();
    };
    translate(snapshot.scene.text);
    std::ranges::for_each(snapshot.scene.batch, translate);
    return snapshot;
}

} // namespace miradas
