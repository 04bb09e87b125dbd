#pragma once

#include <QByteArray>
#include <QString>
#include <QUrl>

#include <chrono>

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

/// A variable of the environment, unless it is empty.
QString variableOr(const char* name, const QString& otherwise = {});

/// Replaces a leading `~` with the home folder.
QString withHomeExpanded(const QString& path);

} // namespace miradas
