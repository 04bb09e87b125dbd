#pragma once

#include "core/attention/mask.h"

#include <cstdint>
#include <string>

namespace miradas {

inline constexpr int maxTokens = 2048;
inline constexpr int maxTextBytes = 1 << 18;
inline constexpr int minModelWidth = 2;
inline constexpr int maxModelWidth = 4096;
inline constexpr int maxHeads = 256;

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

enum class SceneProblem {
    EmptyText,
    TextTooLong,      ///< the limit in bytes
    TooManyTokens,    ///< the count, the limit
    WidthOutOfRange,  ///< d_model, the least, the greatest
    HeadsOutOfRange,  ///< the heads, the greatest
    HeadsDoNotDivide, ///< the heads, d_model, the numbers of heads that would
    NoSuchHead,       ///< the head, how many there are
    NoSuchLayer,      ///< the layer, how many there are
};

/// Fails with the first reason why the sizes and options make no sense together.
void validate(const Scene& scene);

/// The divisors of `number` up to `limit`, in order.
std::vector<int> divisorsOf(int number, int limit);

} // namespace miradas
