#include "ui/state/hub/files.h"

namespace miradas {

// The cache is in this page's memory, and nobody shares it.

bool linkSymbolically(const QString& /*target*/, const QString& /*path*/) {
    return false;
}

bool FileLock::tryLock() {
    return m_file.isOpen();
}

} // namespace miradas
