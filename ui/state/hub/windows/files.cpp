#include "ui/state/hub/files.h"

#include "ui/state/hub/problem.h"

#include <io.h>
#include <windows.h>

namespace miradas {

// They need a privilege, and Qt would make a shortcut in their place.
bool linkSymbolically(const QString& /*target*/, const QString& /*path*/) {
    return false;
}

bool FileLock::tryLock() {
    if (LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(m_file.handle())), 0, 0, 1, 0) != 0) {
        return true;
    }
    if (const DWORD reason = GetLastError(); reason != ERROR_LOCK_VIOLATION) {
        failHub(HubProblem::CannotWrite, m_file.fileName(), qt_error_string(static_cast<int>(reason)));
    }
    return false;
}

} // namespace miradas
