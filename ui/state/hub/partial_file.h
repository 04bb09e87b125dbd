#pragma once

#include "core/attention/job.h"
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
    bool hasRightHash() const;
    void moveTo(const QString& path);
    void discard() { m_file.remove(); }

private:
    void startHash();
    [[noreturn]] void failToWrite() const;

    QFile m_file;
    RemoteFile m_remote;
    QCryptographicHash m_hash;
    qint64 m_size = 0;
};

} // namespace miradas
