#include "ui/state/hub/files.h"

#include "ui/state/hub/problem.h"

namespace miradas {

FileLock::FileLock(const QString& path) : m_file(path) {
    if (!m_file.open(QIODevice::ReadWrite)) {
        failHub(HubProblem::CannotWrite, path, m_file.errorString());
    }
}

} // namespace miradas
