#pragma once

#include "core/scene/pass.h"

#include <QString>

namespace miradas {

/// Finds models in folders and in the Hugging Face cache, and decodes pictures and sounds.
Sources systemSources();

/// What the scene's model reads, from its settings alone; text without a model. Nothing if they cannot be
/// read.
std::optional<Modality> modalityOf(const Scene& scene);

/// Makes the scene use a Hub name, a folder or a maps file. A path is kept absolute, so that it still holds
/// when the scene is saved and opened elsewhere.
void useModel(Scene& scene, const QString& nameOrPath);

} // namespace miradas
