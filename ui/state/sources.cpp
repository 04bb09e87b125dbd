#include "ui/state/sources.h"

#include "core/training/built_in.h"
#include "ui/state/files.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/find.h"
#include "ui/state/pictures.h"

#include <QFileInfo>

namespace miradas {

Sources systemSources() {
    static const auto models = std::make_shared<ModelCache>();
    return {[](const std::string& name) {
                return QFileInfo(findModel(QString::fromStdString(name))).filesystemAbsoluteFilePath();
            },
            decodeImage, models};
}

void useModel(Scene& scene, const QString& nameOrPath) {
    const QFileInfo info(nameOrPath);
    const QString name = canonicalModelName(nameOrPath);
    const bool known = std::ranges::count(builtInModelNames, name.toStdString()) > 0 || isInCatalogue(name) ||
                       findCachedModel(name);
    const bool isPath = isModelFolder(nameOrPath) || (info.exists() && !known);
    setModel(scene, isPath && info.isFile() ? WeightSource::Maps : WeightSource::Model,
             (isPath ? info.absoluteFilePath() : name).toStdString());
}

} // namespace miradas
