#pragma once

#include "core/base/error.h"

#include <QString>

namespace miradas {

enum class HubProblem {
    NoSuchFolder,    ///< the path
    BadName,         ///< the text
    NotDownloaded,   ///< the model
    NothingToDelete, ///< the model
    NoSuchModel,     ///< the model
    Gated,           ///< the model
    Forbidden,       ///< the model
    BadToken,        ///< nothing
    MissingFile,     ///< the model, the file
    PickleOnly,      ///< the model
    BadFile,         ///< the model, the file
    Offline,         ///< the model
    OldBrowser,      ///< nothing
    BadEndpoint,     ///< nothing
    BadCertificates, ///< the variable, the path
    NoNetwork,       ///< the host, the system's reason
    Interrupted,     ///< the file
    RateLimited,     ///< the host
    ServerFault,     ///< the host, the HTTP status
    BadAnswer,       ///< the host, the file
    WrongHash,       ///< the file
    DiskFull,        ///< the cache, the bytes still needed
    CannotWrite,     ///< the path, the system's reason
};

/// `fail`, for arguments that are Qt strings.
template <class... Strings>
[[noreturn]] void failHub(HubProblem problem, const Strings&... arguments) {
    fail(problem, QString(arguments).toStdString()...);
}

} // namespace miradas
