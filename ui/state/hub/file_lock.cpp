#include "ui/state/hub/file_lock.h"

#include "ui/state/hub/problem.h"

#include <sys/file.h>

#include <cerrno>

namespace miradas {

FileLock::FileLock(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::ReadWrite)) {
        failHub(HubProblem::CannotWrite, path, m_file.errorString());
    }
}

bool FileLock::tryLock() {
    if (flock(m_file.handle(), LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    if (const int reason = errno; reason != EWOULDBLOCK && reason != EINTR) {
        failHub(HubProblem::CannotWrite, m_file.fileName(), qt_error_string(reason));
    }
    return false;
}

} // namespace miradas
