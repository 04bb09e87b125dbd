#include "core/scene/toy/positions.h"

#include "core/scene/toy/invented.h"

#include <bit>
#include <cmath>

namespace miradas {

SharedMatrix addedPositions(const Scene& scene, int count) {
    switch (scene.toy.positions) {
    case Positions::Sinusoidal:
        return SharedMatrix(
            sinusoids(scene.toy.positionOffset, count, scene.toy.modelWidth, SinusoidOrder::Alternating));
    case Positions::Learned:
        return SharedMatrix(
            inventOffsets(scene, "position", count, scene.toy.modelWidth, scene.toy.positionOffset));
    default: return {};
    }
}

std::vector<float> alibiSlopes(int heads) {
    // Heads beyond a power of two take every other slope of the next one.
    const int power = std::bit_floor(static_cast<unsigned>(heads));
    std::vector<float> slopes(heads);
    for (int head = 0; head < heads; ++head) {
        slopes[head] = std::exp2(-8 * (head < power ? head + 1.0 : head - power + 0.5) / power);
    }
    return slopes;
}

SharedMatrix alibiBias(float slope, int tokens) {
    Matrix diagonals(1, 2 * tokens - 1);
    for (int index = 0; index < diagonals.cols(); ++index) {
        diagonals(0, index) = 0 - slope * static_cast<float>(std::abs(index - (tokens - 1)));
    }
    return SharedMatrix::fromDiagonals(std::move(diagonals), tokens);
}

} // namespace miradas
