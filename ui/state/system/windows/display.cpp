#include "ui/state/system/system.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QSettings>

namespace miradas {

void prepareApplication() {
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty()) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    }
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr) {
        for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    }
}

bool hasDisplay() {
    return true;
}

// Qt's offscreen platform does not know the system's fonts.
const char* paintingPlatform() {
    return "windows";
}

} // namespace miradas
