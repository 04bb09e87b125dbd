#include "ui/state/system/system.h"

#include <QWidget>

namespace miradas {

void handOver(const QString& /*path*/) {}

void setFullScreen(QWidget& window, bool on) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, on));
}

QUrl ownAddress() {
    return {};
}

} // namespace miradas
