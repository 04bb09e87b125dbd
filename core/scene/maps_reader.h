#pragma once

#include "core/scene/pass.h"

namespace miradas {

inline constexpr int maxMapsLayers = 256;

/// Opens a file of every head's weights, whoever wrote it.
Pass readMaps(const std::string& path, const Job& job = {});

/// What such a file calls a layer.
std::string mapsTensorName(Stack stack, int layer, bool severalStacks);
/// The metadata key of a stack's mask.
std::string mapsMaskName(Stack stack, bool severalStacks);

} // namespace miradas
