#pragma once

#include "core/scene/scene.h"
#include "core/tensor/matrix.h"

#include <vector>

namespace miradas {

/// Rows `first` onward of the 2017 paper's table: sines in the even columns, cosines in the odd ones.
Matrix sinusoids(int first, int count, int width);

/// What the scene adds to the embeddings of so many tokens; empty if it adds nothing.
SharedMatrix addedPositions(const Scene& scene, int count);

/// The slope of each head, as in the ALiBi paper's code.
std::vector<float> alibiSlopes(int heads);

/// tokens × tokens of −slope × distance.
SharedMatrix alibiBias(float slope, int tokens);

} // namespace miradas
