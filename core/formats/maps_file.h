#pragma once

#include "core/formats/trace_json.h"

namespace miradas {

/// Writes every head's weights as safetensors, a layer at a time.
void writeMaps(const Scene& scene, const ByteSink& sink, const Job& job = {}, const Sources& sources = {});

} // namespace miradas
