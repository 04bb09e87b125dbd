#pragma once

#include "core/attention/mask.h"

#include <cstdint>
#include <string>

namespace miradas {

inline constexpr int maxTokens = 2048;
inline constexpr int maxTextBytes = 1 << 18;
inline constexpr int minModelWidth = 2;
inline constexpr int maxModelWidth = 4096;

enum class WeightSource { Simple, Random, Designed };

/// Everything that decides the numbers, and no result. The default is the first screen.
struct Scene {
    std::string text = "el perro ladra";
    WeightSource weights = WeightSource::Simple;
    std::uint64_t seed = 0;
    int heads = 2;
    int modelWidth = 4;
    MaskRules mask;

    bool operator==(const Scene&) const = default;
};

} // namespace miradas
