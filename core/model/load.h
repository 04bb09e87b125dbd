#pragma once

#include "core/model/model.h"

#include <filesystem>

namespace miradas {

class ModelConfig;
class TensorSource;

// All of these fail with a `ModelProblem`.

/// A pass needs few rows of the tables of tokens, which may be a third of a model. Reading them on demand
/// suits a command, which ends before the folder can change.
enum class Tables { AtOnce, OnDemand };

/// Reads config.json and the safetensors weights.
Model loadModel(const std::filesystem::path& folder, const Job& job = {}, Tables tables = Tables::AtOnce);

/// What config.json alone tells: the topology, the modality, the context and the special ids.
Model readOutline(const std::filesystem::path& folder);

/// Fails as `loadModel` would on that config.json, so that nothing more need be downloaded.
void requireSupported(std::string_view configJson);

/// The text model that a config.json describes.
Model assembleModel(const ModelConfig& config, TensorSource& tensors);

/// What the names of the tensors start with in a checkpoint that has a head.
std::string_view tensorPrefix(const ModelConfig& config);

} // namespace miradas
