#pragma once

#include "core/model/families/family.h"
#include "core/model/model.h"

namespace miradas {

/// Fills in how a speech model hears and how it is asked for a transcript, from `preprocessor_config.json`
/// and `generation_config.json`.
void readSpeechSettings(Model& model, const SoundInputSpec& input, const ModelConfig& preprocessor,
                        const ModelConfig& generation);

} // namespace miradas
