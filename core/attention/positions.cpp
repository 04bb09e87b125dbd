#include "core/attention/positions.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace miradas {
namespace {

float slowedFrequency(float frequency, const Llama3Scaling& scaling) {
    const auto factor = static_cast<float>(scaling.factor);
    const float wavelength = 1 / frequency * (2 * std::numbers::pi_v<float>);
    const float turns = 1 / wavelength * static_cast<float>(scaling.originalContext);
    const float kept =
        std::clamp((turns - static_cast<float>(scaling.lowFrequencyFactor)) /
                       static_cast<float>(scaling.highFrequencyFactor - scaling.lowFrequencyFactor),
                   0.0F, 1.0F);
    return (1 - kept) * frequency / factor + kept * frequency;
}

/// `offset` is the key's position minus the query's.
int bucketOf(const RelativeBias& bias, int offset) {
    const int buckets = bias.table.rows() / (bias.bidirectional ? 2 : 1);
    const int side = bias.bidirectional && offset > 0 ? buckets : 0;
    const int distance = bias.bidirectional ? std::abs(offset) : std::max(0, -offset);
    const int exact = buckets / 2;
    if (distance < exact) {
        return side + distance;
    }
    // In float, which decides the distances that fall on a boundary.
    const float share = std::log(static_cast<float>(distance) / static_cast<float>(exact)) /
                        static_cast<float>(std::log(static_cast<double>(bias.farthest) / exact));
    const float beyond = std::min(share, 1.0F) * static_cast<float>(buckets - exact);
    return side + std::min(buckets - 1, exact + static_cast<int>(beyond));
}

} // namespace

std::vector<float> rotationFrequencies(int headWidth, double base,
                                       const std::optional<Llama3Scaling>& scaling) {
    std::vector<float> frequencies(headWidth / 2);
    for (int pair = 0; pair < headWidth / 2; ++pair) {
        const float exponent = static_cast<float>(2 * pair) / static_cast<float>(headWidth);
        const float frequency = 1 / std::pow(static_cast<float>(base), exponent);
        frequencies[pair] = scaling ? slowedFrequency(frequency, *scaling) : frequency;
    }
    return frequencies;
}

Matrix sinusoids(int first, int count, int width, SinusoidOrder order) {
    const int sines = (width + 1) / 2;
    const bool alternate = order == SinusoidOrder::Alternating;
    Matrix table(count, width);
    for (int column = 0; column < width; ++column) {
        const bool isSine = alternate ? column % 2 == 0 : column < sines;
        const double period = std::pow(10000.0, 2.0 * (alternate ? column / 2 : column % sines) / width);
        for (int row = 0; row < count; ++row) {
            const double angle = (first + row) / period;
            table(row, column) = static_cast<float>(isSine ? std::sin(angle) : std::cos(angle));
        }
    }
    return table;
}

std::vector<SharedMatrix> scoreBiasOf(const RelativeBias& bias, int tokens) {
    Matrix diagonals(bias.table.columns(), 2 * tokens - 1);
    for (int diagonal = 0; diagonal < diagonals.cols(); ++diagonal) {
        diagonals.col(diagonal) = bias.table.view().row(bucketOf(bias, diagonal - (tokens - 1)));
    }
    std::vector<SharedMatrix> heads(diagonals.rows());
    for (int head = 0; head < diagonals.rows(); ++head) {
        heads[head] = SharedMatrix::fromDiagonals(diagonals.row(head), tokens);
    }
    return heads;
}

} // namespace miradas
