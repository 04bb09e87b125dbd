#pragma once

#include <QByteArray>
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QString>
#include <QUrl>

#include <chrono>
#include <optional>

namespace miradas {

// The settings of huggingface_hub, read from the same variables each time they are asked for.

QString hubCacheFolder();
/// Without a trailing slash. Fails with `BadEndpoint` unless it is an HTTP or HTTPS address.
QUrl hubEndpoint();
/// Empty if the user has none, or forbids sending it.
QByteArray hubToken();
bool hubIsOffline();
/// How long a server may stay silent.
std::chrono::milliseconds hubTimeout();

/// The proxy for an address: that of `ALL_PROXY` unless another variable says otherwise, or the system's.
QNetworkProxy hubProxy(const QUrl& url);

/// Trust in the certificates that the user names; nothing if the system's are to be used.
std::optional<QSslConfiguration> hubSecurity();

/// Replaces a leading `~` with the home folder.
QString withHomeExpanded(const QString& path);

} // namespace miradas
