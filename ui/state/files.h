#pragma once

#include "core/formats/trace_json.h"

#include <QByteArray>
#include <QDir>
#include <QLockFile>
#include <QString>

namespace miradas {

// These throw a `WordedError` that names the file and the cause.

/// The file is replaced only once all of it is written, so a failure leaves what was there.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

void openToRead(QFile& file);
QByteArray readFile(const QString& path, qint64 maxBytes);

/// UTF-8, or what a byte-order mark announces.
QString readTextFile(const QString& path, qint64 maxBytes);

/// Renames a file that cannot be read, so that a new one does not replace it. Returns where it is now.
QString setFileAside(const QString& path);

/// `path` or, if that exists, the first of `path-2`, `path-3`… that does not.
QString unusedPath(const QString& path);

/// Where the program keeps its own files. It may not exist yet.
QDir dataFolder();

/// A lock beside `path`, which a killed process does not hold. Never null; ask it whether it `isLocked`.
std::unique_ptr<QLockFile> tryToLock(const QString& path);

} // namespace miradas
