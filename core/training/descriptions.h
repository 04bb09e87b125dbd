#pragma once

#include "core/training/setup.h"

namespace miradas {

// The JSON files of a trained model's checkpoint.

/// GPT-2's layout, or Marian's where the task has an encoder.
std::string configJson(const TrainingSetup& setup);
/// Lower case and composed, without punctuation, by words or by letters. It adds the start token of a causal
/// model, or the end token of an encoder.
std::string tokenizerJson(Task task);
std::string tokenizerConfigJson();

} // namespace miradas
