#include "ui/state/sharing.h"

#include "core/model/load.h"
#include "core/scene/open_model.h"
#include "core/training/built_in.h"
#include "ui/state/pictures.h"
#include "ui/state/sources.h"

#include <QDir>

namespace miradas {
namespace {

bool mayShowPicture(const Scene& scene) {
    if (scene.weights != WeightSource::Model) {
        return scene.isToy() && scene.toy.reading != Reading::Words;
    }
    if (scene.checkpoint.files || std::ranges::count(builtInModelNames, scene.model) > 0) {
        return false;
    }
    try {
        return readOutline(systemSources().locate(scene.model)).modality == Modality::Image;
    } catch (const std::exception&) {
        return true; // The model is not on this computer, so there is no telling.
    }
}

} // namespace

Scene withoutUnused(Scene scene) {
    if (scene.image.bytes &&
        !(scene.weights == WeightSource::Maps ? scene.saved.patches : mayShowPicture(scene))) {
        scene.image = {};
    }
    if (scene.weights != WeightSource::Maps) {
        scene.saved = {};
    }
    if (scene.isToy()) {
        scene.model.clear();
        scene.checkpoint = {};
    }
    return scene;
}

Scene anonymous(Scene scene) {
    scene.image = withoutMetadata(scene.image);
    const QString path = QString::fromStdString(scene.model);
    if (!QDir::isAbsolutePath(path)) {
        return scene;
    }
    const QString fromHome = QDir::home().relativeFilePath(path);
    scene.checkpoint = trainedCheckpointIn(QDir(path).filesystemPath());
    if (scene.checkpoint.files) {
        scene.model = QDir(path).dirName().toStdString();
    } else if (!QDir::home().isRoot() && QDir::isRelativePath(fromHome) && !fromHome.startsWith("../")) {
        scene.model = "~/" + fromHome.toStdString();
    }
    return scene;
}

std::string withHomeFolder(const std::string& model) {
    return model.starts_with("~/") ? QDir::homePath().toStdString() + model.substr(1) : model;
}

} // namespace miradas
