#include "ui/state/sharing.h"

#include "core/scene/open_model.h"
#include "ui/state/pictures.h"
#include "ui/state/sources.h"

#include <QDir>

namespace miradas {
Scene withoutUnused(Scene scene) {
    // Of a model that is not on this computer there is no telling.
    const auto mayRead = [&](Modality input) { return modalityOf(scene).value_or(input) == input; };
    if (scene.image.bytes && !(scene.weights == WeightSource::Maps ? scene.saved.patches
                               : scene.isToy()                     ? scene.toy.reading != Reading::Words
                                                                   : mayRead(Modality::Image))) {
        scene.image = {};
    }
    if (scene.sound.samples && !mayRead(Modality::Sound)) {
        scene.sound = {};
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
