#pragma once

#include "core/scene/output/trace_json.h"

#include <QByteArray>
#include <QDir>
#include <QLockFile>
#include <QString>

namespace miradas {

// These throw a `WordedError` that names the file and the cause.

/// The file is replaced only once all of it is written, so a failure leaves what was there.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

QByteArray readFile(const QString& path, qint64 maxBytes);

/// UTF-8, or what a byte-order mark announces.
QString readTextFile(const QString& path, qint64 maxBytes);

/// Lets `write` fill a hidden folder inside `path`, and then moves the files up, so that a failure leaves
/// none.
void writeFolder(const QString& path, const std::function<void(const QDir& staging)>& write);

/// Where the program keeps its own files. It may not exist yet.
QDir dataFolder();

/// A lock beside `path`, which a killed process does not hold. Never null; ask it whether it `isLocked`.
std::unique_ptr<QLockFile> tryToLock(const QString& path);

} // namespace miradas
