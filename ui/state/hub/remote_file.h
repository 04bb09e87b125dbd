#pragma once

#include <QString>

namespace miradas {

/// What the Hub says of one file of a model.
struct RemoteFile {
    QString name;
    QString commit;
    QString hash; ///< SHA-256 of a large file, or git's SHA-1 of a small one.
    qint64 size = 0;
};

} // namespace miradas
