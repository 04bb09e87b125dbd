#pragma once

#include "core/scene/pass.h"

namespace miradas {

inline constexpr int maxMapsLayers = 256;

/// Opens a file of every head's weights, whoever wrote it.
Pass readMaps(const std::string& path, const Job& job = {});

/// Numbered if there are no labels. Those in brackets, like `[CLS]`, are special.
Tokens tokensLabelled(const std::vector<std::string>& labels, int count);

/// As blocked, the pairs that have exactly 0 in each of some maps. Empty if there is none.
SharedMatrix maskOfZeros(int maps, const std::function<SharedMatrix(int index)>& mapAt, const Job& job);

/// Dropout multiplies a weight by up to 10.
inline bool areWeights(const Matrix& values) {
    return (values.array() >= 0 && values.array() <= 10.001F).all();
}

/// What such a file calls a layer.
std::string mapsTensorName(Stack stack, int layer, bool severalStacks);
/// The metadata key of a stack's mask.
std::string mapsMaskName(Stack stack, bool severalStacks);

} // namespace miradas
