#pragma once

#include "core/base/job.h"

#include <array>
#include <string_view>
#include <vector>

namespace miradas {

struct LayerSizes {
    std::string_view name;
    int width = 0;
    int heads = 0;
    int length = 0;       ///< The context that the model was made for.
    int ownHeadWidth = 0; ///< d_k, where it is not d_model ÷ heads.

    int headWidth() const { return ownHeadWidth > 0 ? ownHeadWidth : width / heads; }
};

inline constexpr std::array<LayerSizes, 6> costPresets{{
    {"GPT-2 small", 768, 12, 1024},
    {"BERT-base", 768, 12, 512},
    {"GPT-2 medium", 1024, 16, 1024},
    {"GPT-3", 12288, 96, 2048},
    {"LLaMA-2 7B", 4096, 32, 4096},
    {"ViT-B/16", 768, 12, 197},
}};

enum class CostVariant { MultiHead, Grouped, MultiQuery, Local, Sparse };
inline constexpr int costVariantCount = 5;
inline constexpr int maxCostLength = 131072;
inline constexpr int costLocalRadius = 128;
inline constexpr int costSparseStride = 64;
inline constexpr int costBytesPerNumber = 2;

/// Of one attention layer.
struct Cost {
    double parameters = 0;
    double operations = 0;     ///< Multiplications and additions in the products.
    double attentionBytes = 0; ///< One matrix of weights for each head, without its blocked cells.
    double cacheBytes = 0;     ///< The keys and values that generating has to keep.
};

/// Grouped attention has a quarter as many key/value heads, or the nearest divisor below.
int keyValueHeadsOf(const LayerSizes& sizes, CostVariant variant);
Cost costOf(const LayerSizes& sizes, CostVariant variant, long long length);

struct Timing {
    int length = 0;
    double milliseconds = 0;
    double predicted = 0; ///< The operations, at the pace that this machine kept on the longest input.
};

struct Measurement {
    LayerSizes sizes; ///< With fewer heads than were asked for, if those would not fit in memory.
    std::vector<Timing> timings;
};

/// Times `attend` here and now.
Measurement measureCost(LayerSizes sizes, const Job& job);

} // namespace miradas
