#include "ui/state/hub/partial_file.h"

#include "ui/state/hub/environment.h"
#include "ui/state/hub/problem.h"
#include "ui/state/hub/repository.h"

namespace miradas {
namespace {

constexpr int sha1Digits = 40;
constexpr qint64 hashingStep = 1 << 19; // A few milliseconds, so that a stop is noticed.

} // namespace

PartialFile::PartialFile(const QString& path, const RemoteFile& remote, const Job& job)
    : m_file(path), m_remote(remote),
      m_hash(remote.hash.size() == sha1Digits ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256) {
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        failToWrite();
    }
    startHash();
    for (const qint64 kept = m_file.size(); m_size < kept;) {
        job.throwIfStopped();
        const QByteArray bytes = m_file.read(hashingStep);
        if (bytes.isEmpty()) {
            failToWrite();
        }
        addToHash(bytes);
    }
}

void PartialFile::startHash() {
    m_hash.reset();
    m_gitHash.reset();
    // Git hashes a header before the contents.
    m_gitHash.addData("blob " + QByteArray::number(m_remote.size) + '\0');
}

void PartialFile::addToHash(const QByteArray& bytes) {
    m_hash.addData(bytes);
    if (m_remote.hash.size() == sha1Digits) {
        m_gitHash.addData(bytes);
    }
    m_size += bytes.size();
}

void PartialFile::append(const QByteArray& bytes) {
    for (qint64 at = 0; at < bytes.size();) {
        // A disk that fills up takes part of a write, and gives its reason only on the next.
        const qint64 written = m_file.write(bytes.constData() + at, bytes.size() - at);
        if (written <= 0) {
            failToWrite();
        }
        at += written;
    }
    addToHash(bytes);
}

void PartialFile::restart() {
    if (m_size > 0 && !(m_file.resize(0) && m_file.seek(0))) {
        failToWrite();
    }
    m_size = 0;
    startHash();
}

bool PartialFile::hasRightHash() const {
    const QByteArray wanted = m_remote.hash.toLatin1();
    return m_size == m_remote.size && (!isHexDigest(m_remote.hash) || m_hash.result().toHex() == wanted ||
                                       m_gitHash.result().toHex() == wanted);
}

void PartialFile::moveTo(const QString& path) {
    QFile::remove(path);
    if (!m_file.rename(path)) {
        failToWrite();
    }
}

void PartialFile::failToWrite() const {
    if (m_file.error() == QFileDevice::ResourceError) {
        failHub(HubProblem::DiskFull, hubCacheFolder(), QString::number(m_remote.size - m_size));
    }
    failHub(HubProblem::CannotWrite, m_file.fileName(), m_file.errorString());
}

} // namespace miradas
