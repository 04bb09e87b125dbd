#include "core/scene/toy/designed.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

namespace miradas {

DesignedFeatures planFeatures(int width, int heads) {
    constexpr int mostSpeeds = 6;
    const int headWidth = width / heads;
    const int speeds = headWidth < 2 ? 0 : std::clamp(std::min(headWidth / 2, width / 4), 1, mostSpeeds);
    const int flags = heads > 2 || headWidth < 2 ? 2 : 0;
    return {width - 2 * speeds - flags, 2 * speeds, flags};
}

namespace {

/// Radians per token. The slowest does not complete a turn within the sentence, so no two places look alike.
std::vector<double> speedsFor(int count, int tokens) {
    const double longest = std::bit_ceil(static_cast<unsigned>(std::max(8, tokens + 2)));
    const double shortest = std::max(3.0, std::pow(longest, 1.0 / std::max(1, count)));
    std::vector<double> speeds(count);
    for (int index = 0; index < count; ++index) {
        const double period = longest * std::pow(shortest / longest, index / std::max(1.0, count - 1.0));
        speeds[index] = 2 * std::numbers::pi / period;
    }
    return speeds;
}

/// By how much Σ cos(speed × distance) at distance 0 exceeds its value at every other distance.
double marginOf(const std::vector<double>& speeds, int tokens) {
    double margin = 2.0 * static_cast<double>(speeds.size());
    for (int distance = 1; distance <= tokens; ++distance) {
        double drop = 0;
        for (const double speed : speeds) {
            drop += 1 - std::cos(speed * distance);
        }
        margin = std::min(margin, drop);
    }
    return margin;
}

/// −1, +1, then (after the two heads that do not follow positions) −2, +2, −3…
int offsetOfHead(int head) {
    const int distance = head < 2 ? 1 : head / 2;
    return head % 2 == 0 ? -distance : distance;
}

} // namespace

Design design(const Matrix& embeddings, int heads, int longest) {
    const int tokens = embeddings.rows();
    const int width = embeddings.cols();
    const int headWidth = width / heads;
    const DesignedFeatures features = planFeatures(width, heads);
    const std::vector<double> speeds = speedsFor(features.positions / 2, longest);
    const int constant = width - 2;
    const int isFirst = width - 1;
    const int compared = std::min(headWidth, features.words);

    Design result{features, embeddings, Matrix::Zero(width, width), Matrix::Zero(width, width)};
    for (int token = 0; token < tokens; ++token) {
        // At unit length, a word's product with itself beats its product with any other.
        result.x.row(token).head(compared).normalize();
        for (int index = 0; index < std::ssize(speeds); ++index) {
            result.x(token, features.words + 2 * index) = std::cos(speeds[index] * token);
            result.x(token, features.words + 2 * index + 1) = std::sin(speeds[index] * token);
        }
        if (features.flags > 0) {
            result.x(token, constant) = 1;
            result.x(token, isFirst) = token == 0 ? 1 : 0;
        }
    }

    // Scores are divided by √d_k later. After that, the wanted key leads by a few units.
    const double root = std::sqrt(headWidth);
    const double lead = root * (2.5 + std::log(longest));
    const double positionGain = speeds.empty() ? 0 : root * 3.5 / marginOf(speeds, longest);
    for (int head = 0; head < heads; ++head) {
        const int first = head * headWidth;
        if (head == 2 || headWidth < 2) {
            result.query(constant, first) = lead / (headWidth < 2 ? head + 1 : 1);
            result.key(isFirst, first) = 1;
        } else if (head == 3) {
            result.query.block(0, first, compared, compared)
                .diagonal()
                .setConstant(lead * (1 + 16.0 / (compared * compared)));
            result.key.block(0, first, compared, compared).setIdentity();
        } else {
            // The query is the token's position turned by the offset, so it matches the key that stands
            // there.
            for (int index = 0; index < std::ssize(speeds); ++index) {
                const auto cosine =
                    static_cast<float>(positionGain * std::cos(speeds[index] * offsetOfHead(head)));
                const auto sine =
                    static_cast<float>(positionGain * std::sin(speeds[index] * offsetOfHead(head)));
                result.query.block(features.words + 2 * index, first + 2 * index, 2, 2) << cosine, sine,
                    -sine, cosine;
                result.key.block(features.words + 2 * index, first + 2 * index, 2, 2).setIdentity();
            }
        }
    }
    return result;
}

} // namespace miradas
