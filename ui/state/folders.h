#pragma once

#include <QDir>

#include <functional>

namespace miradas {

/// Lets `write` fill a hidden folder inside `path` and then moves the files up, so that a failure or Ctrl+C
/// leaves none. The files named in `replaced` go; any other that is in the way makes it fail.
void writeFolder(const QString& path, const QStringList& replaced,
                 const std::function<void(const QDir& staging)>& write);

/// For `write` to call between files. It throws once a signal has asked the program to end.
void stopIfInterrupted();

} // namespace miradas
