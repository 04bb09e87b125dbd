#pragma once

#include "core/base/job.h"
#include "ui/state/hub/remote_file.h"

#include <QCryptographicHash>
#include <QFile>

namespace miradas {

/// The start of a remote file on disk, with the hash of what it holds. It outlives a failure, to be resumed.
class PartialFile {
public:
    /// Opens or creates the file, and hashes what an earlier download left in it.
    PartialFile(const QString& path, const RemoteFile& remote, const Job& job);

    qint64 size() const { return m_size; }
    void append(const QByteArray& bytes);
    void restart();
    /// Of a file that has no hash, only the size is checked.
    bool hasRightHash() const;
    void moveTo(const QString& path);
    void discard() { m_file.remove(); }

private:
    void startHash();
    void addToHash(const QByteArray& bytes);
    [[noreturn]] void failToWrite() const;

    QFile m_file;
    RemoteFile m_remote;
    QCryptographicHash m_hash;
    QCryptographicHash m_gitHash{QCryptographicHash::Sha1}; ///< Only beside a SHA-1.
    qint64 m_size = 0;
};

} // namespace miradas
