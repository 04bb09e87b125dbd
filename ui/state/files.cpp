#include "ui/state/files.h"

#include "ui/state/messages/messages.h"
#include "ui/state/system/system.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>

namespace miradas {
namespace {

/// The system words its errors in its own language, so the usual causes are worded here.
QString causeOf(const QFileDevice& file, const QString& path) {
    const QFileInfo info(path);
    if (info.isDir()) {
        return QObject::tr("it is a folder");
    }
    if (!info.dir().exists()) {
        return QObject::tr("its folder does not exist");
    }
    if (file.error() == QFileDevice::ResourceError) {
        return QObject::tr("the disk is full");
    }
    if (qobject_cast<const QSaveFile*>(&file) == nullptr) {
        return info.exists() ? file.errorString() : QObject::tr("it does not exist");
    }
    const bool allowed = QFileInfo(info.path()).isWritable() && (!info.exists() || info.isWritable());
    return allowed ? file.errorString() : QObject::tr("you have no permission to write there");
}

} // namespace

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& write) {
    QSaveFile file(path);
    const auto require = [&](bool succeeded, bool badInput) {
        if (!succeeded) {
            throw WordedError(QObject::tr("Cannot write “%1”: %2.").arg(path, causeOf(file, path)), badInput);
        }
    };
    const QFileInfo info(path);
    // Saving renames a new file over the old one, which must not happen to a device or a pipe.
    if (info.exists() && !info.isFile() && !info.isDir()) {
        throw WordedError(
            QObject::tr("Cannot write “%1”: %2.").arg(path, QObject::tr("it is not an ordinary file")));
    }
    require(file.open(QIODevice::WriteOnly), true);
    write([&](std::string_view bytes) {
        require(file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes), false);
    });
    require(file.flush() && file.commit(), false);
    handOver(path);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](const ByteSink& sink) {
        sink({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    });
}

QString setFileAside(const QString& path) {
    QString aside = unusedPath(path + ".unreadable");
    if (QFile file(path); !file.rename(aside)) {
        throw WordedError(QObject::tr("Cannot read “%1”: %2.").arg(path, causeOf(file, path)));
    }
    return aside;
}

QString unusedPath(const QString& path) {
    QString unused = path;
    for (int number = 2; QFileInfo::exists(unused); ++number) {
        unused = path + "-" + QString::number(number);
    }
    return unused;
}

void openToRead(QFile& file) {
    if (!file.open(QIODevice::ReadOnly)) {
        throw WordedError(
            QObject::tr("Cannot read “%1”: %2.").arg(file.fileName(), causeOf(file, file.fileName())));
    }
}

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    openToRead(file);
    // A pipe has no size, so the limit is also held while reading.
    QByteArray bytes =
        file.size() > maxBytes ? QByteArray() : file.read((file.size() > 0 ? file.size() : maxBytes) + 1);
    if (file.size() > maxBytes || bytes.size() > maxBytes) {
        throw WordedError(
            QObject::tr("“%1” is too large: the limit is %2 bytes.").arg(path, QString::number(maxBytes)));
    }
    return bytes;
}

QString readTextFile(const QString& path, qint64 maxBytes) {
    const QByteArray bytes = readFile(path, maxBytes);
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        throw WordedError(QObject::tr("“%1” is not UTF-8 text. Save it again as UTF-8.").arg(path));
    }
    return text;
}

QDir dataFolder() {
    // Qt heeds this variable on Linux alone.
    const QString chosen = qEnvironmentVariable("XDG_DATA_HOME");
    return !chosen.isEmpty() && QDir::isAbsolutePath(chosen)
               ? chosen + "/miradas"
               : QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

std::unique_ptr<QLockFile> tryToLock(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    // A process that died while locking leaves an empty file, which Qt would never take for stale.
    if (!lock->tryLock() && !lock->getLockInfo(nullptr, nullptr, nullptr) && lock->removeStaleLockFile()) {
        lock->tryLock();
    }
    return lock;
}

} // namespace miradas
