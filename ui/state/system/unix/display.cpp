#include "ui/state/system/system.h"

#include <QSysInfo>

namespace miradas {

void prepareApplication() {}

bool hasDisplay() {
    return QSysInfo::productType() == "macos" ||
           !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
}

const char* paintingPlatform() {
    return "offscreen";
}

} // namespace miradas
