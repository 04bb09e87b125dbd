#include "ui/state/hub/files.h"

#include "ui/state/hub/problem.h"

#include <io.h>
#include <sys/locking.h>

#include <cerrno>

namespace miradas {

// They need a privilege, and Qt would make a shortcut in their place.
bool linkSymbolically(const QString& /*target*/, const QString& /*path*/) {
    return false;
}

bool FileLock::tryLock() {
    if (_locking(m_file.handle(), _LK_NBLCK, 1) == 0) {
        return true;
    }
    if (const int reason = errno; reason != EACCES) {
        failHub(HubProblem::CannotWrite, m_file.fileName(),
                QString::fromStdString(std::generic_category().message(reason)));
    }
    return false;
}

} // namespace miradas
