#pragma once

#include "core/model/files/model_config.h"
#include "core/model/inputs/image.h"

namespace miradas {

/// From an image model's config.json and preprocessor_config.json.
ImageFormat readImageFormat(const ModelConfig& config, const ModelConfig& preprocessor, bool takesAnySize);

} // namespace miradas
