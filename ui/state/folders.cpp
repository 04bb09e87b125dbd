#include "ui/state/folders.h"

#include "core/base/job.h"
#include "ui/state/files.h"
#include "ui/state/messages/messages.h"
#include "ui/state/system/system.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <atomic>
#include <csignal>

namespace miradas {
namespace {

std::atomic<int> heldSignal = 0;

/// Returns a guard until whose end the signals that would end the program wait.
auto holdSignals() {
#ifdef SIGHUP
    constexpr std::array ending{SIGINT, SIGTERM, SIGHUP};
#else
    constexpr std::array ending{SIGINT, SIGTERM};
#endif
    std::map<int, void (*)(int)> before;
    for (const int number : ending) {
        before[number] = std::signal(number, [](int caught) { heldSignal = caught; });
        if (before[number] == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
    return qScopeGuard([before] {
        for (const auto& [number, handler] : before) {
            std::signal(number, handler);
        }
        if (const int caught = heldSignal.exchange(0); caught != 0) {
            std::raise(caught);
        }
    });
}

/// A process that is killed outright cannot tidy up after itself.
void removeAbandoned(const QDir& folder) {
    for (const QFileInfo& left :
         folder.entryInfoList({".miradas-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        const bool starting = left.lastModified().secsTo(QDateTime::currentDateTime()) < 1;
        if (!starting && tryToLock(left.filePath() + "/")->isLocked()) {
            QDir(left.filePath()).removeRecursively();
        }
    }
}

void moveUp(const QDir& staging, const QDir& folder, QStringList replaced) {
    const auto refuse = [&](const QString& name, const QString& cause, bool badInput) {
        throw WordedError(QObject::tr("Cannot write “%1”: %2.").arg(folder.filePath(name), cause), badInput);
    };
    const QStringList names = staging.entryList(QDir::Files);
    for (const QString& name : names) {
        if (folder.exists(name) && !replaced.contains(name)) {
            refuse(name, QObject::tr("it is there already"), true);
        }
    }
    for (const QString& name : names) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(staging, name).filesystemFilePath(),
                                QFileInfo(folder, name).filesystemFilePath(), error);
        if (error) {
            refuse(name, QString::fromStdString(error.message()), false);
        }
        replaced.removeOne(name);
    }
    for (const QString& name : replaced) {
        QFile::remove(folder.filePath(name));
    }
}

} // namespace

static void fillFolder(const QString& path, const QStringList& replaced,
                       const std::function<void(const QDir&)>& write) {
    const auto held = holdSignals();
    const bool existed = QFileInfo::exists(path);
    const QDir folder(path);
    const auto removeIfLeftEmpty = qScopeGuard([&] { existed || QDir().rmdir(path); });
    const bool made = QDir().mkpath(path);
    removeAbandoned(folder);
    const QTemporaryDir staging(folder.filePath(".miradas-XXXXXX"));
    if (!made || !staging.isValid()) {
        throw WordedError(QObject::tr("Cannot write “%1”: %2.")
                              .arg(path, QFileInfo(path).isFile()
                                             ? QObject::tr("it is not a folder")
                                             : QObject::tr("you have no permission to write there")));
    }
    const std::unique_ptr<QLockFile> inUse = tryToLock(staging.path() + "/");
    write(staging.path());
    stopIfInterrupted();
    moveUp(staging.path(), folder, replaced);
}

void writeFolder(const QString& path, const QStringList& replaced,
                 const std::function<void(const QDir&)>& write) {
    fillFolder(path, replaced, write);
    handOver(path);
}

void stopIfInterrupted() {
    if (heldSignal != 0) {
        throw Cancelled();
    }
}

} // namespace miradas
