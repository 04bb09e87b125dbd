#pragma once

#include "core/scene/scene.h"
#include "core/tensor/matrix.h"

#include <vector>

namespace miradas {

/// What the scene adds to the embeddings of so many tokens; empty if it adds nothing.
SharedMatrix addedPositions(const Scene& scene, int count);

/// The slope of each head, as in the ALiBi paper's code.
std::vector<float> alibiSlopes(int heads);

/// tokens × tokens of −slope × distance.
SharedMatrix alibiBias(float slope, int tokens);

} // namespace miradas
