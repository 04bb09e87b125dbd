#pragma once

#include <QNetworkProxy>
#include <QSslConfiguration>

#include <optional>

namespace miradas {

/// The proxy for an address: that of `ALL_PROXY` unless another variable says otherwise, or the system's.
QNetworkProxy hubProxy(const QUrl& url);

/// Trust in the certificates that the user names; nothing if the system's are to be used.
std::optional<QSslConfiguration> hubSecurity();

} // namespace miradas
