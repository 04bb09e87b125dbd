#pragma once

#include <QString>

namespace miradas {

/// What the Hub says of one file of a model.
struct RemoteFile {
    QString name;
    QString commit;
    /// SHA-256 of a large file, or SHA-1 of a small one. Where a mirror gives neither, a name made of its
    /// ETag.
    QString hash;
    qint64 size = 0;
};

} // namespace miradas
