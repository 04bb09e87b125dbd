#pragma once

#include <QUrl>

class QWidget;

namespace miradas {

// What the window asks of the system. The folders beside this file answer, each for its own.

/// Call it once, when the application has been made.
void prepareApplication();

bool hasDisplay();
/// The Qt platform that paints exports.
const char* paintingPlatform();

/// The program has written this file, or filled this folder. A browser downloads it, if the user asked for
/// it.
void handOver(const QString& path);

void setFullScreen(QWidget& window, bool on);

/// Where this very program is served; empty on a desktop.
QUrl ownAddress();

} // namespace miradas
