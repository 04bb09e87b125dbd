#include "ui/state/sources.h"

#include "core/training/built_in.h"
#include "ui/state/files.h"
#include "ui/state/hub/catalogue.h"
#include "ui/state/hub/find.h"
#include "ui/state/pictures.h"
#include "ui/state/sounds.h"

#include <QFileInfo>

namespace miradas {

Sources systemSources() {
    static const auto models = std::make_shared<ModelCache>();
    return {[](const std::string& name) {
                return QFileInfo(findModel(QString::fromStdString(name))).filesystemAbsoluteFilePath();
            },
            decodeImage, models, sampleSound};
}

std::optional<Modality> modalityOf(const Scene& scene) {
    if (scene.weights != WeightSource::Model || scene.checkpoint.files ||
        std::ranges::count(builtInModelNames, scene.model) > 0) {
        return Modality::Text;
    }
    try {
        return readOutline(systemSources().locate(scene.model)).modality;
    } catch (const std::exception&) {
        return std::nullopt;
    }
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
