#pragma once

#include <QFile>

namespace miradas {

/// False where there are no such links.
bool linkSymbolically(const QString& target, const QString& path);

/// The advisory lock that huggingface_hub takes, which `QLockFile` is not. It lasts until the object is
/// destroyed or the process ends.
class FileLock {
public:
    /// Creates the file, whose folder must exist, without locking it.
    explicit FileLock(const QString& path);

    /// False while someone else holds it.
    bool tryLock();

private:
    QFile m_file;
};

} // namespace miradas
