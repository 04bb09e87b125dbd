#pragma once

#include <bit>
#include <cstdint>

namespace miradas {

/// eˣ for x ≤ 88, to about one unit in the last place, in a form that compilers vectorise.
/// Below −80 it is exactly 0, which keeps slow subnormal numbers out of later products.
[[gnu::always_inline]] inline float exponential(float x) {
    // eˣ = 2ⁿ · eʳ with n = round(x / ln 2), so |r| ≤ ln 2 / 2 and eight Taylor terms suffice.
    constexpr float rounder = 12582912.0F; // Adding 1.5 · 2²³ leaves round(n) in the low bits.
    constexpr float ln2High = 0.693359375F;
    constexpr float ln2Low = -2.12194440e-4F;
    const float bounded = x < -80.0F ? -80.0F : x;
    const float shifted = bounded * 1.44269504F + rounder;
    const float n = shifted - rounder;
    const float r = (bounded - n * ln2High) - n * ln2Low;
    const float tail = 1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720 + r * (1.0F / 5040)));
    const float series = 1.0F + r * (1.0F + r * (0.5F + r * (1.0F / 6 + r * tail)));
    const auto power = std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127U) << 23U);
    return x < -80.0F ? 0.0F : series * power;
}

} // namespace miradas
