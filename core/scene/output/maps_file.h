#pragma once

#include "core/scene/output/trace_json.h"

namespace miradas {

inline constexpr int maxMapsLayers = 256;

/// Writes every head's weights as safetensors, a layer at a time.
void writeMaps(const Scene& scene, const ByteSink& sink, const Job& job = {}, const Sources& sources = {});

/// Opens such a file, whoever wrote it.
Pass readMaps(const std::string& path, const Job& job = {});

} // namespace miradas
