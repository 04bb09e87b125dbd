#include "core/base/web/fibers.h"
#include "ui/state/system/system.h"

#include <QBuffer>
#include <QDir>
#include <QFontDatabase>

#include <private/qzipwriter_p.h>

namespace miradas {

void prepareApplication() {
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

void handOver(const QString& path) {
    const QFileInfo written(path);
    if (!written.isDir()) {
        page().call<void>("written", path.toStdString());
        return;
    }
    {
        QZipWriter archive(path + ".zip");
        for (const QFileInfo& each : QDir(path).entryInfoList(QDir::Files)) {
            QFile file(each.filePath());
            archive.addFile(each.fileName(), &file);
        }
    }
    QDir(path).removeRecursively();
    handOver(path + ".zip");
}

// The window always fills the page.
void setFullScreen(QWidget& /*window*/, bool on) {
    page().call<void>("setFullScreen", on);
}

QUrl ownAddress() {
    return QUrl(QString::fromEcmaString(emscripten::val::global("location")["href"]));
}

} // namespace miradas
