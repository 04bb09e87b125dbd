#include "ui/state/hub/files.h"

#include "ui/state/hub/problem.h"

#include <sys/file.h>

#include <cerrno>

namespace miradas {

bool linkSymbolically(const QString& target, const QString& path) {
    return QFile::link(target, path);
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
