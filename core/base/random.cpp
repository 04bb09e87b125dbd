#include "core/base/random.h"

#include <cmath>

namespace miradas {

// FNV-1a.
std::uint64_t stableHash(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

Random::Random(std::uint64_t seed, std::string_view name, std::uint64_t index) : m_state(seed) {
    m_state = next() ^ stableHash(name);
    m_state = next() ^ index;
    m_state = next();
}

// SplitMix64.
std::uint64_t Random::next() {
    m_state += 0x9E3779B97F4A7C15;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31U);
}

void Random::shuffle(std::span<int> values) {
    for (int last = static_cast<int>(values.size()) - 1; last > 0; --last) {
        std::swap(values[last], values[below(last + 1)]);
    }
}

// Marsaglia's polar method: a point in the unit disc gives two Gaussians.
void Random::fillGaussian(std::span<float> values, double deviation) {
    for (std::size_t filled = 0; filled < values.size();) {
        // On a grid of 2⁻²³ the radius is exact, so fused multiply-adds cannot change which points are kept.
        const std::uint64_t bits = next();
        const double x = static_cast<double>(bits >> 40U) * 0x1p-23 - 1;
        const double y = static_cast<double>(bits & 0xFFFFFFU) * 0x1p-23 - 1;
        const double radius = x * x + y * y;
        if (radius >= 1 || radius == 0) {
            continue;
        }
        const double scale = deviation * std::sqrt(-2 * std::log(radius) / radius);
        values[filled++] = static_cast<float>(x * scale);
        if (filled < values.size()) {
            values[filled++] = static_cast<float>(y * scale);
        }
    }
}

} // namespace miradas
